"""The public judge."""

from typing import Unpack

from literary_scrabble.books.judge import Judge, Verdict
from literary_scrabble.books.naming import BookName, open_book
from literary_scrabble.books.rules import HouseOptions, WordList, WordRules


def check_word(
    word: str, *books: BookName, dictionary: WordList | None = None, **options: Unpack[HouseOptions]
) -> Verdict:
    """The ruling on a word, with its sentence where a book's text is at hand.

    >>> verdict = check_word("tonight", "alice")
    >>> verdict.playable, verdict.spelled
    (False, ('to-night',))
    """
    return Judge([open_book(book) for book in books], WordRules.load(dictionary, **options)).rule(
        word
    )
