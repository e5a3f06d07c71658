"""The text that a reader sees on an HTML page."""

import re
from collections.abc import Mapping
from typing import Any, cast

from lxml import etree

from literary_scrabble.errors import ReadError
from literary_scrabble.files.limits import HTML_LIMIT
from literary_scrabble.text.readers import Document

_BLOCK_TAGS = """address article aside blockquote body button caption center dd details dialog div
    dl dt fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr legend li main
    menu nav ol option p pre section summary table tbody td textarea tfoot th thead tr ul"""
_BLOCKS = frozenset(_BLOCK_TAGS.split())
_UNSEEN = frozenset(["title", "script", "style", "template", "desc", "rt", "rp", "iframe"])
_GUTENBERG_FRAME = frozenset(["pg-header", "pg-footer", "pg-boilerplate"])
_PAGE_NUMBERS = frozenset(
    ["pagenum", "pageno", "pagenumber", "page-number", "x-ebookmaker-pageno", "doc-pagebreak"]
)
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.I)


def read(markup: bytes) -> Document:
    HTML_LIMIT.check(len(markup))
    # XHTML shows what is in a CDATA section, which an HTML parser takes for a comment.
    markup = markup.replace(b"<![CDATA[", b"").replace(b"]]>", b"")
    collector = _TextCollector()
    # Events instead of a tree: libxml2 silently prunes a tree that nests too deeply.
    parser = etree.HTMLParser(target=cast(Any, collector), encoding="utf-8", huge_tree=True)
    try:
        etree.fromstring(markup, parser)
    except etree.LxmlError as error:
        raise ReadError(f"its HTML is damaged ({error}); get a fresh copy") from None
    return collector.close()


class _TextCollector:
    """A parser target that keeps what is visible, with an empty line between blocks."""

    def __init__(self) -> None:
        self._text = bytearray()
        self._title: list[str] = []
        self._author = ""
        self._from_gutenberg = False
        self._hidden_depth = 0
        self._preformatted_depth = 0
        self._in_title = False

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._note_metadata(tag, attributes)
        if self._hidden_depth:
            self._hidden_depth += 1
        elif tag in _UNSEEN or (attributes and self._is_hidden(attributes)):
            self._hidden_depth = 1
        elif tag in _BLOCKS:
            self._text += b"\n\n"
            self._preformatted_depth += tag == "pre"
        elif tag == "br":
            self._text += b"\n"
        elif tag == "img":
            alternative = attributes.get("alt", "").strip("“‘\"' ")
            is_drop_cap = len(alternative) == 1 and alternative.isupper()
            self._text += alternative.encode() if is_drop_cap else b" "

    def end(self, tag: str) -> None:
        self._in_title = False
        if self._hidden_depth:
            self._hidden_depth -= 1
        elif tag == "pre":
            self._preformatted_depth -= 1
        if tag in _BLOCKS and not self._hidden_depth:
            self._text += b"\n\n"

    def data(self, text: str) -> None:
        if self._in_title:
            self._title.append(text)
        elif not self._hidden_depth:
            self._text += (text if self._preformatted_depth else text.replace("\n", " ")).encode()

    def close(self) -> Document:
        return Document(bytes(self._text), "".join(self._title), self._author, self._from_gutenberg)

    def _note_metadata(self, tag: str, attributes: Mapping[str, str]) -> None:
        self._in_title = tag == "title" and not self._title
        if tag == "meta" and attributes.get("name", "").lower() in ("author", "dc.creator"):
            self._author = self._author or attributes.get("content", "")

    def _is_hidden(self, attributes: Mapping[str, str]) -> bool:
        labels = " ".join(attributes.get(name, "") for name in ("id", "class", "role"))
        names = labels.lower().split()
        if not _GUTENBERG_FRAME.isdisjoint(names):
            self._from_gutenberg = True
            return True
        return (
            "hidden" in attributes
            or not _PAGE_NUMBERS.isdisjoint(names)
            or "pagebreak" in attributes.get("epub:type", "").split()
            or bool(_HIDING_STYLE.search(attributes.get("style", "")))
        )
