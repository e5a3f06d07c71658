"""Zip and gzip files, unpacked within the limits."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import PurePosixPath
from typing import IO

from literary_scrabble.errors import ReadError
from literary_scrabble.files.kinds import ARCHIVES, EPUB_CONTAINER, SAVE_AS_TEXT, is_binary, kind_of
from literary_scrabble.files.limits import BOOK_LIMIT, MAX_ARCHIVE_FILES

_MAX_NESTING = 3
_OFFICE_FILES = {
    "word/document.xml": "a Word document",
    "[Content_Types].xml": "a Word or other Office document",
    "content.xml": "an OpenDocument file",
}
_COMPANION_SUFFIXES = {".css", ".js", ".svg", ".ncx", ".opf", ".json", ".nfo", ".url", ".ini"}
_COMPANION_NAMES = {"readme", "read_me", "license", "licence", "copying", "copyright", "metadata"}


@contextmanager
def _noticing_damage() -> Iterator[None]:
    try:
        yield
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        OSError,
        ValueError,
        OverflowError,
        NotImplementedError,
    ):
        raise ReadError("the archive is damaged or cut short; get a fresh copy") from None


class Archive:
    """A zip file that counts what is taken out of it against the limit for one book."""

    def __init__(self, data: bytes) -> None:
        # Counted before opening, because listing millions of entries is itself too costly.
        if data.count(b"PK\x01\x02") > MAX_ARCHIVE_FILES:
            raise ReadError(f"it is over the limit of {MAX_ARCHIVE_FILES:,} files in an archive")
        with _noticing_damage():
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        self.names = {name for name in self._zip.namelist() if not name.endswith("/")}
        self._unpacked = 0

    def size(self, name: str) -> int:
        return self._zip.getinfo(name).file_size

    def read(self, name: str) -> bytes:
        # zipfile never gives more than the declared size, so that is the size to limit.
        self._unpacked += self.size(name)
        BOOK_LIMIT.check(self._unpacked)
        with _noticing_damage(), self._open(name) as stream:
            return BOOK_LIMIT.read(stream)

    def head(self, name: str) -> bytes:
        with _noticing_damage(), self._open(name) as stream:
            return stream.read(4096)

    def _open(self, name: str) -> IO[bytes]:
        entry = self._zip.getinfo(name)
        if entry.flag_bits & 1:
            raise ReadError("the archive is protected by a password; unpack it first")
        # zipfile cannot bound what the other methods unpack in one step.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ReadError("the archive is compressed in an unusual way; unpack it first")
        return self._zip.open(entry)


def unpack(data: bytes) -> bytes | Archive:
    """The one document inside any wrapping of zip and gzip, or the archive if it is an EPUB."""
    for _ in range(_MAX_NESTING + 1):
        kind = kind_of(data)
        if kind == "gz":
            with _noticing_damage(), gzip.GzipFile(fileobj=io.BytesIO(data)) as stream:
                data = BOOK_LIMIT.read(stream)
        elif kind == "zip":
            archive = Archive(data)
            if _is_epub(archive):
                return archive
            data = archive.read(_only_book(archive))
        else:
            return data
    raise ReadError("it holds archives within archives; unpack it first")


def _is_epub(archive: Archive) -> bool:
    return EPUB_CONTAINER in archive.names or (
        "mimetype" in archive.names and archive.head("mimetype").startswith(b"application/epub")
    )


def _only_book(archive: Archive) -> str:
    for telltale, kind in _OFFICE_FILES.items():
        if telltale in archive.names:
            raise ReadError(f"it is {kind}; {SAVE_AS_TEXT}")
    files = sorted(name for name in archive.names if not _is_litter(name))
    if len(files) == 1:
        return files[0]  # Whatever it is, reading it names its kind.
    readable = [name for name in files if _is_readable(archive.head(name))]
    books = [name for name in readable if not _is_companion(name)]
    if not books:
        raise ReadError("the archive holds no book as text, HTML or EPUB")
    if len(books) > 1:
        listed = ", ".join(books[:3]) + (", …" if len(books) > 3 else "")
        raise ReadError(f"the archive holds {len(books)} books ({listed}); unpack it and pick one")
    return books[0]


def _is_litter(name: str) -> bool:
    parts = name.split("/")
    return "__MACOSX" in parts or parts[-1].startswith(".")


def _is_companion(name: str) -> bool:
    path = PurePosixPath(name.lower())
    return path.suffix in _COMPANION_SUFFIXES or path.stem in _COMPANION_NAMES


def _is_readable(head: bytes) -> bool:
    kind = kind_of(head)
    return kind in ARCHIVES or (kind == "text" and bool(head) and not is_binary(head))
