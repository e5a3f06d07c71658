"""Ruling on a word."""

from typing import Unpack

from literary_scrabble.api.lexicons import OneBook, words_to_search
from literary_scrabble.books.judge import Judge
from literary_scrabble.books.verdicts import Verdict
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
    lexicon = words_to_search(None, {"book": books, "dictionary": dictionary, **options})
    return Judge(lexicon, books_having).rule(word)
