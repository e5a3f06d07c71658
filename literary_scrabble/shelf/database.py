"""An SQLite file that is only a cache: whatever is wrong with it, the question gets its answer."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar
from zlib import crc32

if TYPE_CHECKING:
    from tempfile import TemporaryDirectory

Answer = TypeVar("Answer")

_PATIENCE_SECONDS = 20
# The file may be sound, but it cannot be written now, or not by us.
_REFUSALS = tuple(f"SQLITE_{code}" for code in ("BUSY", "CANTOPEN", "FULL", "IOERR", "READONLY"))


def ask_database(
    path: Path, schema: str, question: Callable[[sqlite3.Connection], Answer]
) -> Answer:
    """`question`'s answer, from a database that it must be able to fill from nothing.

    A file that is damaged or has another `schema` is deleted. One that cannot be written is
    copied for as long as this process lives.
    """
    for place in _places(path):
        for _ in range(2):
            try:
                return _ask(place, schema, question)
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:  # It may quote the damage.
                if getattr(error, "sqlite_errorname", "").startswith(_REFUSALS):
                    break
                with suppress(OSError):
                    place.unlink()
    return _ask(":memory:", schema, question)


def _ask(
    place: Path | str, schema: str, question: Callable[[sqlite3.Connection], Answer]
) -> Answer:
    version = crc32(schema.encode()) >> 1
    with closing(sqlite3.connect(place, timeout=_PATIENCE_SECONDS)) as database:
        database.execute("PRAGMA synchronous = OFF")
        (found,) = database.execute("PRAGMA user_version").fetchone()
        if found == 0:
            database.executescript(
                f"BEGIN IMMEDIATE; {schema} PRAGMA user_version = {version}; COMMIT;"
            )
        elif found != version:
            raise sqlite3.DatabaseError("another schema")
        return question(database)


def _places(path: Path) -> Iterator[Path]:
    yield path
    with suppress(OSError):  # There may be no temporary folder either.
        yield Path(_folder_with_copy(path).name, path.name)


@cache
def _folder_with_copy(path: Path) -> "TemporaryDirectory[str]":
    import shutil
    import tempfile

    folder = tempfile.TemporaryDirectory(prefix="literary-scrabble-")
    with suppress(OSError):
        shutil.copyfile(path, Path(folder.name, path.name))
    return folder
