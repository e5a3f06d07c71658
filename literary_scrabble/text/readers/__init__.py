"""The formats that we read. A new one is a module here with a `read` function, and a row below."""

from typing import NamedTuple

from literary_scrabble.files.kinds import EPUB_CONTAINER, HTML_OPENING


class Document(NamedTuple):
    text: bytes
    """UTF-8 with LF line ends."""
    title: str = ""
    author: str = ""
    from_gutenberg: bool = False
    """Whether Project Gutenberg's header was there, and the reader has left it out."""


class Format(NamedTuple):
    """A file has the first format in the table that it fits."""

    name: str
    reader: str
    """The module that reads it, which is imported only then."""
    suffixes: tuple[str, ...]
    member: str = ""
    """A file that its zip archive holds. The reader is given the `Archive`."""
    opening: bytes = b""
    """A pattern that is found near the start of its text. The reader is given UTF-8."""


FORMATS = [
    Format("EPUB", "epub", (".epub",), member=EPUB_CONTAINER),
    Format("HTML", "html", (".html", ".htm", ".xhtml"), opening=HTML_OPENING),
    Format("plain text", "plain", (".txt",), opening=b"^"),
]
FORMAT_NAMES = [row.name for row in FORMATS]
_PACKED_OR_REFUSED = (".zip", ".gz", ".pdf", ".doc", ".docx", ".mobi", ".azw", ".azw3")
SUFFIXES = (*(suffix for row in FORMATS for suffix in row.suffixes), *_PACKED_OR_REFUSED)
"""The endings that show a name to be a book file's."""
