"""The bundled classics: a catalogue, and a table of word counts for each."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from literary_scrabble.books.book import Book
from literary_scrabble.files.locations import bundled
from literary_scrabble.shelf import store
from literary_scrabble.text.tally import Tally


@dataclass(frozen=True, eq=False, kw_only=True)
class Classic(Book):
    short_name: str

    @property
    def table(self) -> Path:
        return bundled("classics", "counts", f"{self.name}.tsv")

    @cached_property
    def tally(self) -> Tally:
        return Tally.from_table(self.table.read_text(encoding="utf-8"))

    @property
    def has_text(self) -> bool:
        return store.text_path(self.name).is_file()

    def text(self) -> bytes | None:
        return store.read_text(store.text_path(self.name)) if self.has_text else None


def read_bundled_table(file_name: str) -> list[dict[str, str]]:
    """The rows of a tab-separated file in `classics/`."""
    header, *lines = bundled("classics", file_name).read_text(encoding="utf-8").splitlines()
    return [dict(zip(header.split("\t"), line.split("\t"), strict=True)) for line in lines]


@cache
def classics() -> tuple[Classic, ...]:
    return tuple(
        Classic(
            row["name"],
            row["title"],
            row["author"],
            int(row["year"]),
            int(row["gutenberg_number"]),
            short_name=row["short_name"],
        )
        for row in read_bundled_table("catalogue.tsv")
    )


def classic_named(name: str) -> Classic | None:
    return next((book for book in classics() if name in (book.name, book.short_name)), None)
