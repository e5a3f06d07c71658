"""Reading a user's file, with errors that name it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from literary_scrabble.errors import ReadError
from literary_scrabble.files.kinds import ARCHIVES, EPUB_CONTAINER, as_text, kind_of
from literary_scrabble.files.limits import BOOK_LIMIT, Limit

if TYPE_CHECKING:
    from literary_scrabble.files.archives import Archive

FilePath = str | os.PathLike[str]


@contextmanager
def blaming(name: FilePath) -> Iterator[None]:
    """Say which file it was when reading fails, so that the code inside need not know."""
    try:
        yield
    except ReadError as error:
        raise ReadError(f"Cannot read {name}: {error}.") from None
    except FileNotFoundError:
        raise ReadError(f"Cannot read {name}: there is no such file.") from None
    except IsADirectoryError:
        raise ReadError(f"Cannot read {name}: it is a folder, not a file.") from None
    except OSError as error:
        raise ReadError(f"Cannot read {name}: {str(error.strerror or error).lower()}.") from None


def is_epub_folder(path: Path) -> bool:
    """Whether it is an EPUB that is kept unpacked, as Apple Books does: one book, not many."""
    return os.path.isfile(path / EPUB_CONTAINER)  # noqa: PTH113 - Path's raises for a long name.


def read_bytes(path: FilePath, limit: Limit = BOOK_LIMIT) -> bytes:
    if "\0" in str(path):
        raise FileNotFoundError
    with Path(path).open("rb") as stream:
        limit.check(os.fstat(stream.fileno()).st_size)
        return limit.read(stream)


def read_text(path: FilePath, limit: Limit = BOOK_LIMIT) -> str:
    """A small text file, such as a board or a game record, however it was saved."""
    with blaming(path):
        return as_text(read_bytes(path, limit)).decode()


def unpacked(data: bytes) -> "bytes | Archive":
    if kind_of(data) not in ARCHIVES:
        return data  # Most files are not packed, and need not wait for the zip library.
    from literary_scrabble.files.archives import unpack

    return unpack(data)


def text_in(data: bytes) -> bytes:
    """A text file in UTF-8, which may be inside a zip or gzip file."""
    if not isinstance(inner := unpacked(data), bytes):
        raise ReadError("it is an EPUB, not plain text; give it as a book")
    return as_text(inner)
