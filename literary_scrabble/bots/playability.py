"""How well a book plays: measured by greedy bots, and looked up for the classics."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

from literary_scrabble.books.rule_sets import SUGGESTED_RULE_SET, RuleSet
from literary_scrabble.books.word_rules import WordRules
from literary_scrabble.bots.simulation import Match, Outcome, Totals
from literary_scrabble.errors import InputError, warn
from literary_scrabble.game.seats import Level, Seat
from literary_scrabble.parallel import Progress, map_in_order, no_progress
from literary_scrabble.shelf.classics import read_bundled_table
from literary_scrabble.words.lexicon import Lexicon

TABLE = "playability.tsv"


class Setting(NamedTuple):
    book: str
    rule_set: RuleSet
    opponent: Level


FIRST_GAME = Setting("moby-dick", SUGGESTED_RULE_SET, Level.EASY)
"""A well-known book whose games are usually played out, and a bot that can be beaten."""


class Playability(NamedTuple):
    played_out_share: float
    mean_score: float
    bingos: float
    """A game, by both bots together."""


@dataclass(frozen=True)
class _SelfPlay:
    books: Sequence[Lexicon]
    rules: WordRules
    seed: int
    opponent: Level

    def __call__(self, task: tuple[int, int]) -> Outcome:
        book, number = task
        seats = [
            Seat(level, level, self.books[book], ()) for level in (Level.GREEDY, self.opponent)
        ]
        return Match(tuple(seats), self.rules, self.seed)(number)


def measure_playability(
    books: Sequence[Lexicon],
    rules: WordRules,
    games: int,
    *,
    seed: int = 0,
    jobs: int = 1,
    progress: Progress = no_progress,
    opponent: Level = Level.GREEDY,
) -> list[Playability]:
    """A greedy bot plays the opponent with each book, on the same deals."""
    if games < 1:
        raise InputError(f"The number of games must be 1 or more, not {games}.")
    tasks = product(range(len(books)), range(games))
    totals = [Totals() for _ in books]
    for done, outcome in enumerate(
        map_in_order(_SelfPlay(books, rules, seed, opponent), tasks, jobs)
    ):
        for bot in range(2):
            totals[done // games].add(outcome, bot)
        progress(done + 1, len(books) * games)
    return [
        Playability(
            (own.games - own.stalls) / own.games, own.points / own.games, own.bingos / games
        )
        for own in totals
    ]


def played_out_share(book: Lexicon, rule_set: RuleSet, opponent: Level = Level.GREEDY) -> float:
    """From the classics' table. Any other book goes by the classic nearest in vocabulary."""
    rows = _rows(rule_set, opponent)
    own = [row for row in rows if row["book"] == book.name]
    nearest = min(own or rows, key=lambda row: abs(int(row["vocabulary"]) - len(book)))
    share, smallest = float(nearest["played_out_share"]), min(int(r["vocabulary"]) for r in rows)
    # Below the table's range it is a guess: ever fewer, down to none for no words.
    return share if own else share * min(1, len(book) / smallest)


def warn_of_stalls(books: Sequence[Lexicon], rule_set: RuleSet) -> None:
    """Issue a warning for each book with which most games stall."""
    better = SUGGESTED_RULE_SET
    hint = "Try a richer book." if rule_set is better else f"Try --rules {better}."
    for book in books:
        if (share := played_out_share(book, rule_set)) < 0.5:
            stalls = f"most games stall: about {share:.0%} are played out"
            warn(f"{book.title} has so few words that {stalls}.", hint)


@cache
def _rows(rule_set: RuleSet, opponent: Level) -> list[dict[str, str]]:
    table = read_bundled_table(TABLE)
    return [row for row in table if (row["rules"], row["opponent"]) == (rule_set, opponent)]
