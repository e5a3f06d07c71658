"""A file of any kind that we read, as the text of the work with its title and author."""

import re
from dataclasses import dataclass

from literary_scrabble.errors import ReadError
from literary_scrabble.files.decoding import to_utf8
from literary_scrabble.files.kinds import is_archive, is_html, refuse_unreadable
from literary_scrabble.text.boilerplate import keep_work
from literary_scrabble.text.titles import title_and_author


@dataclass(frozen=True)
class Document:
    text: bytes
    """The work alone, in UTF-8 with LF line ends."""
    title: str = ""
    author: str = ""


def read_document(data: bytes) -> Document:
    """The book in a file's bytes. Call it inside `blaming`, which names the file in errors."""
    # Each reader is imported where it is needed, so that plain text pays for none of them.
    if is_archive(data):
        from literary_scrabble.files.archives import unpack

        inner = unpack(data)
        if not isinstance(inner, bytes):
            from literary_scrabble.text.epub import read_epub

            return _document(**vars(read_epub(inner)))
        data = inner
    if not re.search(rb"\S", data):
        raise ReadError("it is empty")
    refuse_unreadable(data)
    if is_html(data):
        from literary_scrabble.text.html import read_page

        return _document(**vars(read_page(data)))
    return _document(to_utf8(data))


def _document(
    text: bytes, title: str = "", author: str = "", from_gutenberg: bool = False
) -> Document:
    work = keep_work(text, from_gutenberg=from_gutenberg)
    return Document(work, *title_and_author(text, title, author))
