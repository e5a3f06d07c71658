"""A book, wherever it comes from."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol, runtime_checkable

from literary_scrabble.arguments import of_type
from literary_scrabble.errors import ReadError
from literary_scrabble.files.limits import MAX_TEXT_BYTES, check_text_size
from literary_scrabble.files.reading import blaming, read_bytes
from literary_scrabble.folding import printable
from literary_scrabble.text.tally import Tally

NLTK_PREFIX = "nltk:"


@runtime_checkable
class OpenFile(Protocol):
    """A file that is open for reading, as text or as bytes."""

    def read(self, size: int, /) -> str | bytes: ...


@dataclass(frozen=True, eq=False)
class Book(ABC):
    """A work with its counted words. It is taken wherever a book's name is."""

    name: str
    title: str
    author: str = ""
    year: int | None = None
    gutenberg_number: int | None = None

    @property
    @abstractmethod
    def tally(self) -> Tally: ...

    @property
    @abstractmethod
    def has_text(self) -> bool: ...

    @abstractmethod
    def text(self) -> bytes | None:
        """The work in UTF-8, for quotations, if it is at hand."""


@dataclass(frozen=True, eq=False, kw_only=True)
class FileBook(Book):
    """A book that is read from a file and is not on the shelf."""

    origin: str
    counted: Tally
    work: bytes

    @property
    def tally(self) -> Tally:
        return self.counted

    @property
    def has_text(self) -> bool:
        return True

    def text(self) -> bytes:
        return self.work


def book_from_bytes(data: bytes, file_name: str, origin: str | None = None) -> FileBook:
    """The book in a file's content. `origin` is what errors call the file."""
    from literary_scrabble.text.counting import count_words
    from literary_scrabble.text.documents import read_document

    origin = origin or file_name
    with blaming(origin):
        document = read_document(data)
    name = printable(Path(file_name.removesuffix(".gz")).stem) or "book"
    return FileBook(
        name,
        document.title or name,
        document.author,
        origin=origin,
        counted=count_words(document.text),
        work=document.text,
    )


def book_from_text(text: str, *, title: str = "") -> FileBook:
    """A book made of a string, by the rules that a file is read by.

    Args:
        text: The book's text.
        title: What to call it. Without one, the text's own title is taken if it has any.

    >>> book_from_text("An owl, an owl!", title="Hoot").tally.words["OWL"]
    2
    """
    title = printable(of_type(title, str, "The title", "a string"))
    data = _as_bytes(of_type(text, str, "The text", "a string"))
    book = book_from_bytes(data, "text", title or "the text")
    return replace(book, name=title, title=title) if title else book


def read_open_file(file: OpenFile) -> FileBook:
    """The book in the rest of an open file, which is left open."""
    name = getattr(file, "name", None)
    origin = name if isinstance(name, str) and name else "the open file"
    with blaming(origin):
        try:
            content = file.read(MAX_TEXT_BYTES + 1)
        except UnicodeError:
            raise ReadError('it was opened with the wrong encoding; open it with "rb"') from None
        except ValueError:
            raise ReadError("it is not open for reading") from None
        check_text_size(len(content))
    return book_from_bytes(_as_bytes(content), origin if origin == name else "book", origin)


def _as_bytes(content: str | bytes) -> bytes:
    if isinstance(content, bytes):
        return content
    # The byte order mark overrules any charset that a page declared before it was decoded.
    return content.removeprefix("\ufeff").encode("utf-8-sig", "replace") if content else b""


def read_book(file: Path | str) -> FileBook:
    """The book in a file, or in NLTK's Gutenberg corpus for `nltk:FILEID`."""
    if isinstance(file, str) and file.startswith(NLTK_PREFIX):
        fileid, data = _nltk_text(file.removeprefix(NLTK_PREFIX))
        return book_from_bytes(data, fileid, file)
    path = Path(file)
    with blaming(path):
        data = read_bytes(path)
    return book_from_bytes(data, path.name, str(path))


def _nltk_text(wanted: str) -> tuple[str, bytes]:
    from nltk.corpus import gutenberg

    try:
        fileids = gutenberg.fileids()
    except LookupError:
        raise ReadError(
            "NLTK's Gutenberg corpus is not installed. "
            "Install it with: python -m nltk.downloader gutenberg"
        ) from None
    fileid = next((name for name in (wanted, f"{wanted}.txt") if name in fileids), None)
    if fileid is None:
        raise ReadError(f"NLTK's Gutenberg corpus has no {wanted!r}. It has {', '.join(fileids)}.")
    with blaming(NLTK_PREFIX + fileid), gutenberg.abspath(fileid).open() as stream:
        return fileid, stream.read()
