"""Ruling on a word."""

from typing import Unpack

from literary_scrabble.api.lexicons import OneBook, load_lexicon
from literary_scrabble.books.verdicts import Judge, Verdict
from literary_scrabble.books.word_rules import HouseOptions, WordList
from literary_scrabble.shelf.contents import books_having


def check_word(
    word: str, *books: OneBook, dictionary: WordList | None = None, **options: Unpack[HouseOptions]
) -> Verdict:
    """The ruling on a word, with its sentence where a book's text is at hand.

    Args:
        word: The word, in any letter case.
        books: The books or lexicons that may have it. With none, only the dictionary is asked.
        dictionary, options: As for `WordRules`.

    >>> verdict = check_word("tonight", "alice")
    >>> verdict.playable, verdict.spelled
    (False, ('to-night',))
    """
    return Judge(load_lexicon(*books, dictionary=dictionary, **options), books_having).rule(word)
