"""An index of the added books, so that a question about all of them opens none.

Every row belongs to one state of one book's file, its stamp. Each question first adds the rows
that are missing and drops those that are left over, so no other code keeps the index up to date.
"""

import dataclasses
import hashlib
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from sqlite3 import Connection
from typing import TypeVar

from literary_scrabble import __version__
from literary_scrabble.books.rule_sets import RuleSet
from literary_scrabble.books.word_rules import DEFAULT_RULES, WordRules
from literary_scrabble.errors import ReadError
from literary_scrabble.files.locations import data_folder
from literary_scrabble.parallel import no_progress, progress_display
from literary_scrabble.shelf import store
from literary_scrabble.shelf.database import ask_database
from literary_scrabble.shelf.figures import USUAL_LETTERS, Figures, figures_of
from literary_scrabble.shelf.store import About, AddedBook
from literary_scrabble.words.lexicon import Lexicon

Answer = TypeVar("Answer")
Damaged = dict[str, ReadError]
"""Why each of the entries that cannot be read cannot be, by its name."""

FILE_NAME = "shelf-index.sqlite"
_FEWEST_FOR_A_BAR = 10
_SCHEMA = f"""
    -- Written by version {__version__}. A change to this text makes everyone's index anew.
    CREATE TABLE IF NOT EXISTS books (stamp PRIMARY KEY, {", ".join(About._fields)});
    -- A book's words that start with one letter: " WHALE=12 WHALES=3 ".
    CREATE TABLE IF NOT EXISTS words (stamp, initial, counts, PRIMARY KEY (stamp, initial));
    CREATE TABLE IF NOT EXISTS figures (stamp, question, vocabulary, matching,
                                        PRIMARY KEY (stamp, question)) WITHOUT ROWID;
"""


def added_books(damaged: Damaged) -> list[AddedBook]:
    """The books from A to Z. Those that cannot be read are put in `damaged` instead."""
    return _ask(damaged, lambda index: index.books())


def occurrences(word: str, damaged: Damaged) -> dict[AddedBook, int]:
    """How often each of the books that print a word does so."""
    return _ask(damaged, lambda index: index.occurrences(word))


def figures(
    rules: WordRules, letters: frozenset[str], damaged: Damaged
) -> dict[AddedBook, Figures]:
    """Each book's figures. A book is opened only the first time that these are asked for."""
    return _ask(damaged, lambda index: index.figures(rules, letters))


def possible_copies(checksum: int) -> list[AddedBook]:
    """The books whose text has this CRC-32, and all those of the first format."""
    return _ask({}, lambda index: index.books("checksum = ? OR version = 1", checksum))


def _ask(damaged: Damaged, question: Callable[["_Index"], Answer]) -> Answer:
    return ask_database(
        data_folder() / FILE_NAME, _SCHEMA, lambda database: question(_Index(database, damaged))
    )


class _Index:
    """The database, brought up to date with the shelf's folder."""

    def __init__(self, database: Connection, damaged: Damaged) -> None:
        self._database = database
        self._damaged = damaged
        self._folder = store.shelf_folder()
        indexed = {stamp for (stamp,) in database.execute("SELECT stamp FROM books")}
        self._names = {stamp: name for name, stamp in store.added_stamps().items()}
        left_over = [(stamp,) for stamp in indexed - self._names.keys()]
        with database:
            for table in ("books", "words", "figures"):
                database.executemany(f"DELETE FROM {table} WHERE stamp = ?", left_over)
        for book in self._read([stamp for stamp in self._names if stamp not in indexed]):
            self._add(book)

    def books(self, condition: str = "TRUE", *values: object) -> list[AddedBook]:
        rows = self._database.execute(f"SELECT * FROM books WHERE {condition}", values)
        about = {row[0]: About._make(row[1:]) for row in rows}
        return [
            AddedBook.described(self._folder, name, stamp, about[stamp])
            for stamp, name in self._names.items()
            if stamp in about
        ]

    def occurrences(self, word: str) -> dict[AddedBook, int]:
        # The cast reads the digits after the = and stops. CROSS fixes the order of the join.
        rows = self._database.execute(
            """SELECT stamp, CAST(substr(counts, instr(counts, :key) + length(:key), 10) AS INTEGER)
               FROM books CROSS JOIN words USING (stamp)
               WHERE initial = :initial AND instr(counts, :key)""",
            {"initial": word[0], "key": f" {word}=".encode()},
        )
        counts = dict(rows.fetchall())
        return {book: counts[book.stamp] for book in self.books() if book.stamp in counts}

    def figures(self, rules: WordRules, letters: frozenset[str]) -> dict[AddedBook, Figures]:
        rows = self._database.execute(
            "SELECT stamp, vocabulary, matching FROM figures WHERE question = ?",
            [_question(rules, letters)],
        )
        known = {stamp: Figures(vocabulary, matching) for stamp, vocabulary, matching in rows}
        books = self.books()
        for book in self._read([book.stamp for book in books if book.stamp not in known]):
            with self._database:
                known[book.stamp] = self._add_figures(book, rules, letters)
        return {book: known[book.stamp] for book in books if book.stamp in known}

    def _read(self, stamps: list[str]) -> Iterator[AddedBook]:
        with progress_display.get()("Indexing the shelf") as bar:
            progress = bar if len(stamps) >= _FEWEST_FOR_A_BAR else no_progress
            for done, stamp in enumerate(stamps):
                progress(done, len(stamps))
                try:
                    yield store.read_added(self._folder, self._names[stamp], stamp)
                except ReadError as error:
                    self._damaged[self._names[stamp]] = error

    def _add(self, book: AddedBook) -> None:
        """One transaction for each book, so that an interrupted build goes on where it stopped."""
        rule_sets = {rule_set.free_length: rule_set for rule_set in RuleSet}
        with self._database:
            self._insert("books", book.stamp, *book.about)
            for initial, counts in _by_initial(book.tally.words):
                self._insert("words", book.stamp, initial, counts)
            for rule_set in rule_sets.values():
                self._add_figures(book, DEFAULT_RULES.under(rule_set), USUAL_LETTERS)

    def _add_figures(self, book: AddedBook, rules: WordRules, letters: frozenset[str]) -> Figures:
        found = figures_of(rules.playable_words(book), letters)
        self._insert("figures", book.stamp, _question(rules, letters), *found)
        return found

    def _insert(self, table: str, *row: object) -> None:
        self._database.execute(f"REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _by_initial(counts: Mapping[str, int]) -> Iterator[tuple[str, bytes]]:
    for initial, words in groupby(sorted(counts), key=lambda word: word[0]):
        yield initial, "".join([f" {word}={counts[word]}" for word in words]).encode()


@lru_cache(maxsize=8)
def _question(rules: WordRules, letters: frozenset[str]) -> str:
    """A digest of all that a book's figures depend on, which is the same in every process."""
    options = {field.name: getattr(rules, field.name) for field in dataclasses.fields(rules)}
    options |= {"rule_set": rules.rule_set.free_length, "letters": letters}
    values = [sorted(v) if isinstance(v, frozenset | Lexicon) else v for v in options.values()]
    return hashlib.blake2b(repr(values).encode(), digest_size=8).hexdigest()
