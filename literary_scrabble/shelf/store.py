"""How the user's books are kept: one zip file each, so that one rename stores a whole book.

docs/formats.md describes the format.
"""

import io
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from literary_scrabble.books.book import Book
from literary_scrabble.errors import ReadError
from literary_scrabble.files.locations import data_folder
from literary_scrabble.text.tally import Tally

FORMAT_VERSION = 1
_ABOUT, _COUNTS, _TEXT = "book.json", "counts.tsv", "text.txt"


def shelf_folder() -> Path:
    return data_folder("shelf")


def book_path(name: str) -> Path:
    return shelf_folder() / f"{name}.book"


def text_path(name: str) -> Path:
    """Where a text is kept that only supplies quotations."""
    return shelf_folder() / f"{name}.text"


def added_names() -> list[str]:
    return sorted(path.stem for path in shelf_folder().glob("[!.]*.book"))


@dataclass(frozen=True, eq=False, kw_only=True)
class AddedBook(Book):
    path: Path
    table: str

    @cached_property
    def tally(self) -> Tally:
        with _noticing_damage(self.path):
            return Tally.from_table(self.table)

    @property
    def has_text(self) -> bool:
        return True

    def text(self) -> bytes:
        attached = text_path(self.name)
        return read_text(attached if attached.is_file() else self.path)


def packed(book: Book, *, with_counts: bool) -> bytes:
    """The content of a `.book` file, or of a `.text` file if it is without counts."""
    import zipfile

    about = {
        "version": FORMAT_VERSION,
        "title": book.title,
        "author": book.author,
        "year": book.year,
        "gutenberg_number": book.gutenberg_number,
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
        archive.writestr(_ABOUT, json.dumps(about, indent=1))
        if with_counts:
            archive.writestr(_COUNTS, book.tally.to_table())
        archive.writestr(_TEXT, book.text() or b"")
    return buffer.getvalue()


def open_added(name: str) -> AddedBook:
    path = book_path(name)
    with _noticing_damage(path):
        status = path.stat()
        return _open_added(path, (status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=512)
def _open_added(path: Path, stamp: object) -> AddedBook:
    """One object for each state of the file, so that what is worked out from it can be kept."""
    about, table = _read_member(path, _COUNTS)
    year, number = about["year"], about["gutenberg_number"]
    return AddedBook(
        path.stem,
        str(about["title"]),
        str(about["author"]),
        year if isinstance(year, int) else None,
        number if isinstance(number, int) else None,
        path=path,
        table=table.decode(),
    )


def read_text(path: Path) -> bytes:
    with _noticing_damage(path):
        return _read_member(path, _TEXT)[1]


def _read_member(path: Path, member: str) -> tuple[dict[str, object], bytes]:
    import zipfile

    with zipfile.ZipFile(path) as archive:
        about = json.loads(archive.read(_ABOUT))
        if about["version"] > FORMAT_VERSION:
            raise ReadError(
                f"The shelf entry {path.stem} was stored by a newer Literary Scrabble. "
                "Upgrade to open it."
            )
        return about, archive.read(member)


@contextmanager
def _noticing_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (ReadError, MemoryError):
        raise
    except Exception:  # A damaged zip fails in a dozen ways, and they all mean the same.
        raise ReadError(
            f"The shelf entry {path.stem} is damaged ({path}).",
            hint=f"Run `literary-scrabble shelf remove {path.stem}` and add it again.",
        ) from None
