"""Adding books to the shelf, fetching them and removing them."""

from literary_scrabble.arguments import of_type, yes_or_no
from literary_scrabble.books.book import Book
from literary_scrabble.shelf.contents import delete_copy, shelve
from literary_scrabble.shelf.naming import BookName, open_book, whole_name


def add_book(source: BookName, name: str | None = None, *, replace: bool = False) -> Book:
    """Put a copy of a book on the shelf, and return it under its shelf name.

    Args:
        source: A path, an open file, `nltk:FILEID`, or a book such as `book_from_text` makes.
        name: Its shelf name. By default it is made from the title.
        replace: Whether to overwrite a book that has that name.
    """
    of_type(name, str | None, "A book's name")
    return shelve(open_book(source), name, replace=yes_or_no(replace, "replace"))


def get_book(book: str | int | Book, *, replace: bool = False) -> Book:
    """Download a classic's text for quotations, or a new book, from Project Gutenberg.

    Args:
        book: A book on the shelf, or a Project Gutenberg number.
        replace: Whether to download a text again that the shelf already has.
    """
    from literary_scrabble.shelf.gutenberg import fetch_book
    from literary_scrabble.shelf.mirror import Mirror

    return fetch_book(book, Mirror(), replace=yes_or_no(replace, "replace"))[0]


def remove_book(name: str | Book) -> None:
    """Delete an added book, even a damaged one. A bundled book loses only its text.

    Args:
        name: The book, its shelf name or its whole title. A part of one is not enough.
    """
    delete_copy(whole_name(name.name if isinstance(name, Book) else of_type(name, str, "The name")))
