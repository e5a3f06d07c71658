"""Public functions that return DataFrames. pandas is imported when one is called."""

from typing import TYPE_CHECKING, Unpack

from literary_scrabble.books.word_rules import HouseOptions, WordList, WordRules
from literary_scrabble.errors import InputError
from literary_scrabble.shelf.batches import Books, load_batch
from literary_scrabble.shelf.sources import Source, lexicon_of
from literary_scrabble.words.lexicon import Lexicon

if TYPE_CHECKING:
    from pandas import DataFrame


def compare(
    books: Books | None = None,
    *,
    dictionary: WordList | None = None,
    games: int = 0,
    seed: int = 0,
    jobs: int = 1,
    **options: Unpack[HouseOptions],
) -> "DataFrame":
    """A row for each book, file or file in a folder; for the whole shelf by default.

    With `games`, greedy bots play each book that often, and the table gains their results.
    """
    from literary_scrabble.reports.comparison import Comparison

    rules = WordRules.load(dictionary, **options)
    comparison = Comparison(_lexicons(books, rules, jobs))
    return comparison.with_playability(rules, games, seed=seed, jobs=jobs)


def word_table(
    source: Source, *, dictionary: WordList | None = None, **options: Unpack[HouseOptions]
) -> "DataFrame":
    """A row for each playable word, from A to Z: word, score, occurrences, length."""
    from literary_scrabble.reports.word_frames import words_frame

    return words_frame(lexicon_of(source, WordRules.load(dictionary, **options)))


def overlap(
    books: Books | None = None,
    *,
    counts: bool = False,
    dictionary: WordList | None = None,
    **options: Unpack[HouseOptions],
) -> "DataFrame":
    """For each pair of books, the words in both: as a share of those in either, or counted."""
    from literary_scrabble.reports.comparison import Comparison

    comparison = Comparison(_lexicons(books, WordRules.load(dictionary, **options)))
    return comparison.shared if counts else comparison.overlap


def distinctive_words(
    books: Books | None = None,
    top: int = 10,
    *,
    dictionary: WordList | None = None,
    **options: Unpack[HouseOptions],
) -> "DataFrame":
    """The words that each book uses far more than the others do, by log-likelihood."""
    from literary_scrabble.reports.word_frames import distinctive_frame

    return distinctive_frame(_lexicons(books, WordRules.load(dictionary, **options)), top)


def _lexicons(books: Books | None, rules: WordRules, jobs: int = 1) -> list[Lexicon]:
    if lexicons := load_batch(books, rules, jobs).all_or_raise():
        return lexicons
    raise InputError("There is no book to compare.")
