"""From what a person calls a book to the book."""

import os
import re
from dataclasses import replace
from pathlib import Path

from literary_scrabble.arguments import wrong_type
from literary_scrabble.books.book import (
    NLTK_PREFIX,
    Book,
    FileBook,
    OpenFile,
    read_book,
    read_open_file,
)
from literary_scrabble.errors import UnknownBookError
from literary_scrabble.files.reading import FilePath
from literary_scrabble.folding import fold
from literary_scrabble.shelf import store
from literary_scrabble.shelf.classics import Classic, classic_named, classics
from literary_scrabble.shelf.contents import book_named, shelf_books

BookName = FilePath | Book | OpenFile
"""A shelf name, a part of a name or title, a path, `nltk:FILEID`, a `Book` or an open file."""

ONE_BOOK = (str, os.PathLike, Book, OpenFile)
"""The types of `BookName`, for `isinstance`."""

_LOOKS_LIKE_PATH = re.compile(
    r"""
      [/\\]                                                 # books/emma
    | \.(?: txt | md | x?html? | xml | tei | fb2 | rtf      # emma.txt
          | epub | zip | gz | pdf | docx? | odt | mobi | azw3? )$
    """,
    re.VERBOSE | re.IGNORECASE,
)
_MOST_SUGGESTED = 6


def open_book(book: BookName) -> Book:
    located = locate(book)
    return located if isinstance(located, Book) else read_book(located)


def locate(book: BookName) -> Book | Path | str:
    """The shelf book that is meant, or else the file or NLTK text, still unread."""
    if isinstance(book, Book):
        return book
    if isinstance(book, os.PathLike):
        return Path(book)
    if isinstance(book, OpenFile):
        return read_open_file(book)
    if not isinstance(book, str):
        raise wrong_type("A book", "a name, a path or an open file", book)
    if named := book_named(book):
        return named
    if book.startswith(NLTK_PREFIX):
        return book
    path = os.path.expanduser(book)  # noqa: PTH111 - Path's own raises for an unknown user.
    exists = os.path.exists(path)  # noqa: PTH110 - Path's own raises for a name too long.
    if exists or (_LOOKS_LIKE_PATH.search(book) and not _titled(book)):
        return Path(path)
    return shelf_book(book)


def shelf_book(name: str) -> Book:
    """The book on the shelf that a name or a part of one stands for. Never a file."""
    if named := book_named(name):
        return named
    books = shelf_books()
    wanted = _squashed(name)
    whole = [book for book in books if wanted in _labels(book)]
    named_so = [book for book in whole if wanted == _squashed(book.name)]
    partial = [book for book in books if any(wanted in label for label in _labels(book))]
    # An added edition shares its title with the classic, which keeps answering to it.
    bundled = [book for book in whole if isinstance(book, Classic)]
    matches = (named_so or bundled or whole or partial) if wanted else []
    if len(matches) == 1:
        return matches[0]
    if matches:
        listed = ", ".join(book.name for book in matches[:_MOST_SUGGESTED])
        more = ", …" if len(matches) > _MOST_SUGGESTED else ""
        raise UnknownBookError(f"{name!r} fits more than one book: {listed}{more}.")
    raise UnknownBookError(
        f"There is no book called {name!r}. The nearest are {', '.join(_nearest(wanted, books))}.",
        hint="`literary-scrabble shelf list` shows them all.",
    )


def is_book_name(text: str) -> bool:
    """Whether it is a shelf name, or a classic's short name or whole title. No book is opened."""
    wanted = _squashed(text)
    added = map(_squashed, store.added_names())
    return any(wanted in _labels(book) for book in classics()) or wanted in added


def whole_name(name: str) -> str:
    """The shelf name, where a part of one must not do. Even a damaged book answers to it."""
    if name in store.added_names():
        return name
    book = shelf_book(name)
    if _squashed(name) not in _labels(book):
        raise UnknownBookError(f"Give the whole name. Did you mean {book.name}?")
    return book.name


def apart_from_shelf(book: Book) -> Book:
    """A file's book under a name that no record can mistake for a shelf book's."""
    clashes = isinstance(book, FileBook) and (
        classic_named(book.name) or book.name in store.added_names()
    )
    return replace(book, name=f"{book.name} (file)") if clashes else book


def _titled(text: str) -> bool:
    """Whether it is a whole title that only looks like a path, such as Either/Or."""
    return any(book.title.casefold() == text.casefold() for book in shelf_books())


def _squashed(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text).replace("&", "and").casefold()))


def _labels(book: Book) -> list[str]:
    short_name = [book.short_name] if isinstance(book, Classic) else []
    return [_squashed(label) for label in (book.name, book.title, *short_name)]


def _nearest(wanted: str, books: list[Book]) -> list[str]:
    from difflib import SequenceMatcher

    def likeness(book: Book) -> float:
        labels = [*_labels(book), *book.name.split("-")]
        return max(SequenceMatcher(None, wanted[:100], label).ratio() for label in labels)

    return [book.name for book in sorted(books, key=likeness, reverse=True)[:3]]
