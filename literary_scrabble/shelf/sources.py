"""From whatever a caller offers as a source of words to a lexicon."""

import os
from collections.abc import Iterable

from literary_scrabble.books.book import Book
from literary_scrabble.books.word_rules import DEFAULT_RULES, WordList, WordRules
from literary_scrabble.errors import InputError
from literary_scrabble.shelf.naming import BookName, open_book
from literary_scrabble.words.lexicon import Lexicon, merged

Source = BookName | Book | Lexicon | Iterable[str] | None
"""One book, a lexicon, any other iterable of words, or `None` for the whole dictionary."""


def lexicon_of(source: Source, rules: WordRules = DEFAULT_RULES) -> Lexicon:
    if isinstance(source, Lexicon):
        return rules.applied_to(source)
    if source is None:
        return rules.lexicon()
    if isinstance(source, str | os.PathLike | Book):
        return rules.lexicon([open_book(source)])
    if not isinstance(source, Iterable):
        raise InputError(f"A source is a book, a lexicon or some words, not {source!r}.")
    return rules.applied_to(Lexicon(source))


def load_lexicon(
    *books: BookName | Book | Lexicon,
    dictionary: WordList | None = None,
    rules: str = "strict",
    allow: WordList = (),
    deny: WordList = (),
    family: bool = False,
) -> Lexicon:
    """The playable words of any of the books, or of the whole dictionary if none is given.

    >>> "zigzag" in load_lexicon("alice"), len(load_lexicon())
    (True, 267751)
    """
    word_rules = WordRules.load(dictionary, rules, allow, deny, family)
    ready = [word_rules.applied_to(book) for book in books if isinstance(book, Lexicon)]
    opened = [open_book(book) for book in books if not isinstance(book, Lexicon)]
    return merged([word_rules.lexicon(opened), *ready] if opened or not ready else ready)
