"""The public judge."""

from typing import Unpack

from literary_scrabble.books.verdicts import Judge, Verdict
from literary_scrabble.books.word_rules import HouseOptions, WordList, WordRules
from literary_scrabble.shelf.contents import books_with
from literary_scrabble.shelf.naming import BookName, open_book


def check_word(
    word: str, *books: BookName, dictionary: WordList | None = None, **options: Unpack[HouseOptions]
) -> Verdict:
    """The ruling on a word, with its sentence where a book's text is at hand.

    >>> verdict = check_word("tonight", "alice")
    >>> verdict.playable, verdict.spelled
    (False, ('to-night',))
    """
    rules = WordRules.load(dictionary, **options)
    return Judge([open_book(book) for book in books], rules, None, books_with).rule(word)
