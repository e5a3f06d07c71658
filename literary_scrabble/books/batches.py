"""Many books at once: folders opened out, and files read in a process pool."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from literary_scrabble.books.book import Book, FileBook, read_book
from literary_scrabble.books.naming import BookName, locate
from literary_scrabble.books.rules import WordRules
from literary_scrabble.books.shelf import shelf_books
from literary_scrabble.errors import InputError, LiteraryScrabbleError, ReadError
from literary_scrabble.parallel import Progress, map_in_order, no_progress
from literary_scrabble.words.lexicon import Lexicon

Books = BookName | Book | Lexicon | Iterable[BookName | Book | Lexicon]

# What lies about in a library folder and is nobody's idea of a book.
_CLUTTER = re.compile(
    r"\.(?:jpe?g|png|gif|svg|webp|opf|ncx|css|js|json|[ct]sv|db|ini|[ot]tf)", re.I
)


@dataclass
class Batch:
    """A lexicon for each book that could be read, each with a name of its own."""

    lexicons: list[Lexicon] = field(default_factory=list)
    failures: list[LiteraryScrabbleError] = field(default_factory=list)

    def all_or_raise(self) -> list[Lexicon]:
        if self.failures:
            raise self.failures[0]
        return self.lexicons


def files_in(path: Path) -> list[Path]:
    """A file alone, or the likely books in a folder and its subfolders, in order."""
    if not os.path.isdir(path):  # noqa: PTH112 - Path's own raises for a name too long.
        return [path]
    files = [
        file
        for file in sorted(path.rglob("*"))
        if (file.is_file() or not file.exists())  # A broken link is a book gone missing.
        and not _CLUTTER.fullmatch(file.suffix)
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    ]
    if not files:
        raise ReadError(f"Cannot read {path}: the folder holds no book.")
    return files


def load_batch(
    books: Books | None, rules: WordRules, jobs: int = 1, progress: Progress = no_progress
) -> Batch:
    """The lexicons of the books, in their order; of the whole shelf for `None`."""
    batch = Batch()
    entries = _entries(books, batch.failures)
    files = [entry for entry in entries if isinstance(entry, Path | str)]
    read = read_files(files, jobs, progress)
    taken: set[str] = set()
    for entry in entries:
        try:
            lexicon = _lexicon(next(read) if isinstance(entry, Path | str) else entry, rules)
        except ReadError as error:
            batch.failures.append(error)
            continue
        name = _unused_name(lexicon.name, taken)
        taken.add(name)
        batch.lexicons.append(lexicon if name == lexicon.name else lexicon.renamed(name))
    next(read, None)  # Lets the pool close.
    return batch


def read_files(
    files: list[Path | str], jobs: int, progress: Progress = no_progress
) -> Iterator[FileBook | ReadError]:
    """Each file's book without its text, or why it could not be read."""
    results = map_in_order(_read_counts, files, min(jobs, max(1, len(files))))
    for done, result in enumerate(results, 1):
        progress(done, len(files))
        yield result


def _read_counts(file: Path | str) -> FileBook | ReadError:
    try:
        book = read_book(file)
    except ReadError as error:
        return error
    return replace(book, work=None, counted=replace(book.tally, spellings={}))


def _entries(
    books: Books | None, failures: list[LiteraryScrabbleError]
) -> list[Book | Lexicon | Path | str]:
    if books is None:
        return list(shelf_books())
    if isinstance(books, str | os.PathLike | Book | Lexicon):
        books = [books]
    if not isinstance(books, Iterable):
        raise InputError(f"Give a list of books, not {books!r}.")
    entries: dict[object, Book | Lexicon | Path | str] = {}
    for book in books:
        try:
            located = book if isinstance(book, Lexicon) else locate(book)
            for entry in files_in(located) if isinstance(located, Path) else [located]:
                entries.setdefault(_identity(entry), entry)
        except ReadError as error:
            failures.append(error)
    return list(entries.values())


def _identity(entry: Book | Lexicon | Path | str) -> object:
    """The same for a book that is named twice."""
    if isinstance(entry, Path):
        return entry.absolute()
    return entry if isinstance(entry, str) else id(entry)


def _lexicon(entry: Book | Lexicon | ReadError, rules: WordRules) -> Lexicon:
    if isinstance(entry, ReadError):
        raise entry
    if isinstance(entry, Lexicon):
        return rules.applied_to(entry)
    # A small dictionary may leave a shelf book empty, and that is itself an answer.
    return (
        rules.lexicon([entry]) if isinstance(entry, FileBook) else rules.lexicon_or_empty([entry])
    )


def _unused_name(name: str, taken: set[str]) -> str:
    numbered = (f"{name}-{number}" for number in range(2, len(taken) + 2))
    return name if name not in taken else next(n for n in numbered if n not in taken)
