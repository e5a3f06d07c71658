"""A book's title and author, from its metadata or its first lines."""

import re

from literary_scrabble.folding import printable

_HEAD_BYTES = 16_000
_LONGEST = 200
_FIELD = r"^[ \t]*{}:[ \t]*(\S.*)"
_BANNER = re.compile(
    r"""\A\W* (?:this\ is\ )? (?:the\ )?                # ***This is the
        project\ gutenberg (?:['’]s)?                   # Project Gutenberg's
        (?:\ e-?(?:book|text))? (?:\ of|,)? [ ]         # Etext of
        (?P<title>.{1,200}?)                            # Emma
        (?:,?\ by\ (?P<author>[^*\n]{1,200}?))? [*\ \t]*$   # , by Jane Austen***
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_NLTK_BANNER = re.compile(
    r"\A\[ (?P<title>.{1,200}?) \ by\ (?P<author>.{1,200}?) (?:\ \d{4})? \]  # [Emma by Austen]",
    re.VERBOSE,
)
_CATALOGUED_NAME = re.compile(
    r"""([^,]+),\ ([^,(]+?)         # Wells, H. G.
        (?:\ \(.*\))?               # (Herbert George)
        (?:,\ [^,]*)?               # , Sir
        ,\ [^,]*\d[^,]*             # , 1866-1946
    """,
    re.VERBOSE,
)


def title_and_author(text: bytes, title: str = "", author: str = "") -> tuple[str, str]:
    """What the file's metadata gave, tidied, with the gaps filled from the top of the text."""
    head = text[:_HEAD_BYTES].decode(errors="ignore")
    title = _tidy(title).removesuffix(" | Project Gutenberg")
    if banner := _BANNER.match(title):
        title, author = banner["title"], author or banner["author"] or ""
    banner = _BANNER.match(head) or _NLTK_BANNER.match(head)
    title = title or _field("Title", head) or (banner["title"] if banner else "")
    author = author or _field("Author", head) or (banner and banner["author"]) or ""
    author = natural_name(_tidy(author))
    return _tidy(title).removesuffix(f", by {author}").removesuffix("."), author


def natural_name(name: str) -> str:
    """ "Lewis Carroll" for a catalogue's "Carroll, Lewis, 1832-1898"; any other name as it is."""
    catalogued = _CATALOGUED_NAME.fullmatch(name)
    return f"{catalogued[2]} {catalogued[1]}" if catalogued else name


def _field(name: str, head: str) -> str:
    found = re.search(_FIELD.format(name), head, re.M)
    return found[1] if found else ""


def _tidy(text: str) -> str:
    return printable(" ".join(text.split()))[:_LONGEST]
