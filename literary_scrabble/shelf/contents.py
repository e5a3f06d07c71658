"""What is on the shelf, and adding to it and taking from it."""

import re

from literary_scrabble.books.book import Book
from literary_scrabble.books.word_rules import DEFAULT_RULES
from literary_scrabble.errors import InputError, ReadError, warn
from literary_scrabble.files.writing import locked, write_atomically, writing_to
from literary_scrabble.folding import fold
from literary_scrabble.shelf import store
from literary_scrabble.shelf.classics import classic_named, classics
from literary_scrabble.shelf.numbering import first_free

_LONGEST_NAME = 60
_RESERVED_BY_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def shelf_books() -> list[Book]:
    """The classics, then the user's own books. A damaged one is left out with a warning."""
    books: list[Book] = list(classics())
    for name in store.added_names():
        try:
            book = store.open_added(name)
            _ = book.tally
        except ReadError as error:
            warn(error)
        else:
            books.append(book)
    return books


def book_named(name: str) -> Book | None:
    """The book with exactly this shelf name or short name."""
    if classic := classic_named(name):
        return classic
    return store.open_added(name) if name in store.added_names() else None


def books_having(word: str) -> list[Book]:
    """The shelf's books that print a word, the one that uses it most first."""
    holders = [book for book in shelf_books() if word in book.tally.words]
    return sorted(holders, key=lambda book: -book.tally.words[word])


def books_with(word: str) -> tuple[str, ...]:
    return tuple(book.name for book in books_having(word))


def slug(text: str) -> str:
    """A name that is easy to type and safe in a path, such as a-room-of-ones-own."""
    plain = re.sub("['’]", "", fold(text).lower())
    name = "-".join(re.findall("[a-z0-9]+", plain))
    if len(name) > _LONGEST_NAME:
        name = name[: _LONGEST_NAME + 1].rsplit("-", 1)[0][:_LONGEST_NAME]
    return f"{name}-book" if _RESERVED_BY_WINDOWS.fullmatch(name) else name


def shelve(book: Book, name: str | None = None, *, replace: bool = False) -> Book:
    """Shelve a book as an edition of its own, and return it under its shelf name."""
    DEFAULT_RULES.require_playable(book)
    chosen = None if name is None else _checked_name(name)
    if not book.has_text:
        raise InputError(f"{book.name} is on the shelf already, and has no text to copy.")
    content = store.packed(book, with_counts=True)
    with locked(store.shelf_folder()):
        if chosen is None:
            chosen = first_free(slug(book.title) or slug(book.name) or "book", _is_taken)
        elif store.book_path(chosen).exists() and not replace:
            raise InputError(
                f"The shelf already has {chosen}.", hint="Pick another name, or use --replace."
            )
        write_atomically(store.book_path(chosen), content)
        store.text_path(chosen).unlink(missing_ok=True)  # It belonged to the book replaced.
    return store.open_added(chosen)


def attach_text(book: Book, source: Book, *, replace: bool = False) -> None:
    """Keep a text for quoting a shelf book. Its playable words stay as they are."""
    DEFAULT_RULES.require_playable(source)
    content = store.packed(source, with_counts=False)
    with locked(store.shelf_folder()):
        if book.has_text and not replace:
            raise InputError(f"{book.name} already has its text.", hint="--replace changes it.")
        write_atomically(store.text_path(book.name), content)
    shared = book.tally.words.keys() & source.tally.words.keys()
    if len(shared) < 0.8 * len(book.tally.words):
        warn(
            f"This text has only {len(shared) / len(book.tally.words):.0%} of the words of "
            f"{book.title}, so many will have no quotation. Is it the right book?"
        )


def delete_copy(name: str) -> None:
    """Delete the user's copy: an added book, or the text kept for a classic."""
    with locked(store.shelf_folder()):
        paths = [path for path in (store.text_path(name), store.book_path(name)) if path.exists()]
        if not paths:
            raise InputError(f"{name} is bundled and stays. You have no copy of it to remove.")
        for path in paths:
            with writing_to(path):
                path.unlink()


def _checked_name(name: str) -> str:
    chosen = slug(name)
    if not chosen or re.search(r"[/\\]|\.\.", name):
        raise InputError(f"{name!r} cannot be a book's name. Use letters, digits and hyphens.")
    if classic_named(chosen):
        raise InputError(
            f"{chosen} is the name of a bundled book. Pick another name.",
            hint=f"To keep the file for its quotations, use --text-for {chosen}.",
        )
    return chosen


def _is_taken(name: str) -> bool:
    return bool(classic_named(name)) or store.book_path(name).exists()
