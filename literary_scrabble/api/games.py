"""Public functions on the switch and on games between bots."""

from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from literary_scrabble.board.board import Board
from literary_scrabble.books.word_rules import HouseOptions, WordList, WordRules
from literary_scrabble.bots.advice import Advice, rank_books
from literary_scrabble.bots.simulation import BotResult, run_simulation
from literary_scrabble.files.reading import FilePath
from literary_scrabble.game.seats import Player, parse_bot
from literary_scrabble.game.switching import switch_choices, unseen_tiles
from literary_scrabble.shelf.batches import Books
from literary_scrabble.shelf.sources import Source, lexicon_of


def advise(
    unseen: str | None = None,
    *,
    seen: str | None = None,
    board: Board | None = None,
    rack: str | None = None,
    book: Source = None,
    among: Books | None = None,
    seed: int = 0,
    dictionary: WordList | None = None,
    **options: Unpack[HouseOptions],
) -> Advice:
    """Rank books for the next draw. `book` is the one in hand.

    >>> advise("QUIZ", book="alice", among=["emma", "moby"]).exact
    True
    """
    tiles = unseen_tiles(unseen, seen, board, rack)
    rules = WordRules.load(dictionary, **options)
    in_hand = None if book is None else lexicon_of(book, rules)
    return rank_books(tiles, switch_choices(in_hand, among, rules), in_hand, seed)


def simulate(
    bots: Sequence[str | Player],
    games: int = 100,
    *,
    among: Books | None = None,
    seed: int = 0,
    jobs: int = 1,
    gcg_dir: FilePath | None = None,
    dictionary: WordList | None = None,
    **options: Unpack[HouseOptions],
) -> list[BotResult]:
    """A result for each bot, given as `"strong:emma"` or as a `Player`."""
    return run_simulation(
        [parse_bot(bot) if isinstance(bot, str) else bot for bot in bots],
        WordRules.load(dictionary, **options),
        games,
        among=among,
        seed=seed,
        jobs=jobs,
        gcg_dir=None if gcg_dir is None else Path(gcg_dir),
    )
