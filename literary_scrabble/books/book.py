"""A book, wherever it comes from."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

from literary_scrabble.errors import ReadError
from literary_scrabble.files.reading import blaming, read_bytes
from literary_scrabble.folding import printable
from literary_scrabble.text.tally import Tally

NLTK_PREFIX = "nltk:"


@dataclass(frozen=True, eq=False)
class Book(ABC):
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
