"""Books side by side. pandas and matplotlib are imported only when a function needs them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Unpack

from literary_scrabble.arguments import whole_number, yes_or_no
from literary_scrabble.books.word_rules import HouseOptions, WordList, WordRules
from literary_scrabble.errors import InputError
from literary_scrabble.parallel import Progress, no_progress
from literary_scrabble.shelf.batches import Books, load_batch
from literary_scrabble.shelf.sources import Source, lexicon_of
from literary_scrabble.words.lexicon import Lexicon

if TYPE_CHECKING:
    from pandas import DataFrame

    from literary_scrabble.reports.comparison import Comparison


def compare(
    books: Books | None = None,
    *,
    dictionary: WordList | None = None,
    games: int = 0,
    seed: int = 0,
    jobs: int = 1,
    **options: Unpack[HouseOptions],
) -> "DataFrame":
    """A row of figures for each book. docs/reports.md explains the columns.

    Args:
        books: Books, files or folders. The default is the whole shelf.
        dictionary: A word list to use in place of SOWPODS.
        games: How many games greedy bots play with each book, which adds their results.
        seed: Chooses the deals of those games.
        jobs: How many processes read the files and play the games.
        **options: The word options of `load_lexicon`.
    """
    games, seed = whole_number(games, "games", 0), whole_number(seed, "seed")
    rules, jobs = WordRules.load(dictionary, **options), whole_number(jobs, "jobs")
    return comparison(read_all(books, rules, jobs), rules, games, seed, jobs).table


def word_table(
    source: Source, *, dictionary: WordList | None = None, **options: Unpack[HouseOptions]
) -> "DataFrame":
    """A row for each playable word, from A to Z: word, score, occurrences, length.

    Args:
        source: A book, a lexicon or some words.
        dictionary: A word list to use in place of SOWPODS.
        **options: The word options of `load_lexicon`.
    """
    from literary_scrabble.reports.word_frames import words_frame

    return words_frame(lexicon_of(source, WordRules.load(dictionary, **options)))


def overlap(
    books: Books | None = None,
    *,
    counts: bool = False,
    dictionary: WordList | None = None,
    **options: Unpack[HouseOptions],
) -> "DataFrame":
    """For each pair of books, the words in both as a share of the words in either.

    Args:
        books: Books, files or folders. The default is the whole shelf.
        counts: Give the number of words in both, in place of the share.
        dictionary: A word list to use in place of SOWPODS.
        **options: The word options of `load_lexicon`.
    """
    rules = WordRules.load(dictionary, **options)
    compared = comparison(read_all(books, rules), rules)
    return compared.shared if yes_or_no(counts, "counts") else compared.overlap


def distinctive_words(
    books: Books | None = None,
    top: int = 10,
    *,
    dictionary: WordList | None = None,
    **options: Unpack[HouseOptions],
) -> "DataFrame":
    """The words that each book uses far more than the others do, by log-likelihood.

    Args:
        books: Two or more books, files or folders. The default is the whole shelf.
        top: How many words to give for each book.
        dictionary: A word list to use in place of SOWPODS.
        **options: The word options of `load_lexicon`.
    """
    from literary_scrabble.reports.word_frames import distinctive_frame

    top = whole_number(top, "top")
    return distinctive_frame(read_all(books, WordRules.load(dictionary, **options)), top)


def comparison(
    lexicons: Sequence[Lexicon],
    rules: WordRules,
    games: int = 0,
    seed: int = 0,
    jobs: int = 1,
    progress: Progress = no_progress,
) -> "Comparison":
    """Books that are already read, side by side. `progress` follows the bots' games."""
    from literary_scrabble.reports.comparison import Comparison

    compared = Comparison(lexicons, rules)
    if games:
        compared.add_playability(games, seed, jobs, progress)
    return compared


def columns(games: int, sort: str | None) -> list[str]:
    """The table's columns, with a check that `sort` is one of them before any work is done."""
    from literary_scrabble.reports.comparison import COLUMNS, PLAYABILITY

    names = [*COLUMNS, *(PLAYABILITY if games else ())]
    if sort is not None and sort not in names:
        raise InputError(f"There is no column {sort!r}. Sort by {', '.join(names)}.")
    return names


def report_page(compared: "Comparison") -> str:
    """The comparison as an HTML page that works offline."""
    from literary_scrabble.reports.report import report_page

    return report_page(compared)


def sheet_page(source: Source, rules: WordRules) -> str:
    """A book's crib sheet, as an HTML page to print."""
    from literary_scrabble.reports.sheet import sheet_page

    return sheet_page(lexicon_of(source, rules), rules)


def read_all(books: Books | None, rules: WordRules, jobs: int = 1) -> list[Lexicon]:
    """A lexicon for each book, or an error if any cannot be read."""
    if lexicons := load_batch(books, rules, jobs).all_or_raise():
        return lexicons
    raise InputError("There is no book to compare.")
