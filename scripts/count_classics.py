"""`make classics`: count the bundled novels again from a folder of their texts."""

import sys
from pathlib import Path

from literary_scrabble.books.book import read_book
from literary_scrabble.errors import LiteraryScrabbleError
from literary_scrabble.files.writing import write_atomically
from literary_scrabble.shelf.classics import Classic, classics


def fresh_table(classic: Classic, folder: Path) -> str:
    return read_book(folder / f"{classic.name}.txt").tally.to_table()


def rebuild(folder: Path) -> None:
    # All are read before any is written, so that a missing novel changes nothing.
    tables = {classic.table: fresh_table(classic, folder) for classic in classics()}
    for path, table in tables.items():
        write_atomically(path, table)


if __name__ == "__main__":
    try:
        rebuild(Path(sys.argv[1]))
    except LiteraryScrabbleError as error:
        sys.exit(str(error))
