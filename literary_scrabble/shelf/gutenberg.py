"""Project Gutenberg's catalogue and books."""

import csv
import dataclasses
import io
import re
from numbers import Integral
from typing import NamedTuple

from literary_scrabble.arguments import of_type
from literary_scrabble.books.book import Book, FileBook, book_from_bytes
from literary_scrabble.errors import DownloadError, InputError, ReadError
from literary_scrabble.files.locations import data_folder
from literary_scrabble.files.reading import text_in
from literary_scrabble.files.writing import make_folder, write_atomically
from literary_scrabble.folding import fold, printable
from literary_scrabble.parallel import Progress, no_progress
from literary_scrabble.shelf.classics import Classic
from literary_scrabble.shelf.contents import attach_text, shelf_books, shelve
from literary_scrabble.shelf.mirror import TRY_ELSEWHERE, Mirror
from literary_scrabble.shelf.naming import shelf_book
from literary_scrabble.text.titles import natural_name

_CATALOGUE = "/cache/epub/feeds/pg_catalog.csv.gz"
_COLUMNS = {"Text#", "Type", "Title", "Language", "Authors"}


class CatalogueEntry(NamedTuple):
    number: int
    title: str
    author: str
    language: str


def fetch_book(
    wanted: str | int | Book,
    mirror: Mirror,
    progress: Progress = no_progress,
    *,
    replace: bool = False,
) -> tuple[Book, bool]:
    """Fetch a classic's text, or a new book by its number. Says too whether it had to fetch."""
    number, shelved = _identify(wanted)
    if shelved and shelved.has_text and not replace:
        return shelved, False
    downloaded = _download_book(number, mirror, progress)
    if isinstance(shelved, Classic):
        attach_text(shelved, downloaded, replace=True)
        return shelved, True
    return shelve(downloaded, shelved.name if shelved else None, replace=True), True


def search_catalogue(
    text: str, mirror: Mirror, progress: Progress = no_progress, *, refresh: bool = False
) -> list[CatalogueEntry]:
    """The books with every word of the text in their title or author, closest first."""
    terms = _search_words(text)
    if not terms:
        raise InputError("Give some words of a title or an author's name to search for.")
    found = [
        entry
        for entry in _catalogue(mirror, progress, refresh)
        if (haystack := " ".join(_search_words(f"{entry.title} {entry.author}")))
        and all(term in haystack for term in terms)
    ]
    return sorted(
        found, key=lambda e: (_search_words(e.title) != terms, e.language != "en", e.number)
    )


def _identify(wanted: str | int | Book) -> tuple[int, Book | None]:
    of_type(wanted, str | Integral | Book, "The book", "a name or a Project Gutenberg number")
    if re.fullmatch("[0-9]{1,9}", str(wanted)):
        number = int(str(wanted))
        return number, next((b for b in shelf_books() if b.gutenberg_number == number), None)
    book = wanted if isinstance(wanted, Book) else shelf_book(str(wanted))
    if book.gutenberg_number is None:
        raise InputError(f"{book.name} is your own book, and has its text already.")
    return book.gutenberg_number, book


def _download_book(number: int, mirror: Mirror, progress: Progress) -> FileBook:
    file_name = f"pg{number}.txt"
    data = mirror.fetch(f"/cache/epub/{number}/{file_name}", progress)
    starts, ends = (re.search(rb"\*\*\* ?%b OF TH" % mark, data) for mark in (b"START", b"END"))
    if not starts:
        raise DownloadError(
            f"The mirror sent an error page or an empty file for book {number}.", hint=TRY_ELSEWHERE
        )
    if starts and not ends:  # A server that states no length can stop anywhere unnoticed.
        raise DownloadError(f"The download of book {number} was cut short.", hint=TRY_ELSEWHERE)
    book = book_from_bytes(data, file_name, f"the download of book {number}")
    return dataclasses.replace(book, gutenberg_number=number)


def _catalogue(mirror: Mirror, progress: Progress, refresh: bool) -> list[CatalogueEntry]:
    kept = data_folder() / "pg_catalog.csv.gz"
    if kept.is_file() and not refresh and (entries := _parse_catalogue(kept.read_bytes())):
        return entries
    data = mirror.fetch(_CATALOGUE, progress)
    if not (entries := _parse_catalogue(data)):
        raise DownloadError("What the mirror sent is not the whole catalogue.", hint=TRY_ELSEWHERE)
    make_folder(kept.parent)
    write_atomically(kept, data)
    return entries


def _parse_catalogue(data: bytes) -> list[CatalogueEntry]:
    """The catalogue's books, or none if it is damaged."""
    try:
        text = text_in(data).decode()
        rows = csv.DictReader(io.StringIO(text), restval="")
        if not _COLUMNS.issubset(rows.fieldnames or ()):
            return []
        return [_entry(row) for row in rows if row["Type"] == "Text" and row["Text#"].isdecimal()]
    except (ReadError, csv.Error):
        return []


def _entry(row: dict[str, str]) -> CatalogueEntry:
    authors = "; ".join(natural_name(name.strip()) for name in row["Authors"].split(";"))
    return CatalogueEntry(int(row["Text#"]), printable(row["Title"]), authors, row["Language"])


def _search_words(text: str) -> list[str]:
    return re.findall(r"\w+", fold(text).casefold().replace("'", "").replace("’", ""))
