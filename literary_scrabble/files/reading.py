"""Reading a user's file, with errors that name it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from literary_scrabble.errors import ReadError
from literary_scrabble.files.decoding import to_utf8
from literary_scrabble.files.kinds import refuse_unreadable
from literary_scrabble.files.limits import MEGABYTE, check_text_size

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


def read_stream(stream: IO[bytes]) -> bytes:
    """All of a stream, measured as it comes, since pipes and archives can lie about size."""
    chunks = []
    size = 0
    while chunk := stream.read(MEGABYTE):
        size += len(chunk)
        check_text_size(size)
        chunks.append(chunk)
    return b"".join(chunks)


def read_bytes(path: FilePath) -> bytes:
    if "\0" in str(path):
        raise FileNotFoundError
    with Path(path).open("rb") as stream:
        check_text_size(os.fstat(stream.fileno()).st_size)
        return read_stream(stream)


def read_text(path: FilePath) -> str:
    """A small text file, such as a board or a game record, however it was saved."""
    with blaming(path):
        data = read_bytes(path)
        refuse_unreadable(data)
        return to_utf8(data).decode()
