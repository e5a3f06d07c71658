"""The bots. Each decides from a `View` alone, so none can see what a person could not."""

import random
from collections.abc import Callable
from functools import cache
from itertools import combinations
from typing import NamedTuple

from literary_scrabble.arguments import of_type
from literary_scrabble.board.generation import best_plays, unordered_plays
from literary_scrabble.board.play import Play, in_order
from literary_scrabble.bots.assistance import switch_advice
from literary_scrabble.bots.leaves import Leaves
from literary_scrabble.errors import InputError
from literary_scrabble.game.game import Game
from literary_scrabble.game.seats import Level, parse_level
from literary_scrabble.game.turns import Phase, View
from literary_scrabble.words.lexicon import Lexicon
from literary_scrabble.words.tiles import BLANK, face_value, without

_COMMON_WORDS = 1000
_NOTICED_PLAYS = 5
_STILL_PLAYING = 10  # What it costs, in points, to give the others another turn at the end.


class Exchange(NamedTuple):
    tiles: str


class Switch(NamedTuple):
    book: str


Decision = Play | Exchange | Switch | None
"""`None` is a pass."""


def take_turn(game: Game, level: str | None = None) -> None:
    """Let the bot that is to move act once.

    Args:
        game: The game, which is changed.
        level: Lets a bot of this level act, whoever is to move.
    """
    of_type(game, Game, "The game", "a Game")
    level = level or game.seats[game.to_move].bot
    if level is None:
        raise InputError(f"{game.seats[game.to_move].name} is not a bot.")
    match decide(parse_level(level), game.view(game.to_move)):
        case Play() as play:
            game.play(play)
        case Exchange(tiles):
            game.exchange(tiles)
        case Switch(book) if game.phase is Phase.SWITCH:
            game.switch(book)
        case Switch(book):
            game.change_book(book)
        case None:
            game.pass_turn()


def decide(level: Level, view: View) -> Decision:
    if view.phase is not Phase.SWITCH:
        return _STYLES[level](view)
    if level is Level.STRONG and view.choices:
        return Switch(switch_advice(view).choice)
    return Switch(view.book.name)


def _greedy(view: View) -> Decision:
    plays = best_plays(view.board, view.rack, view.book, 1)
    return plays[0] if plays else _start_afresh(view)


def _easy(view: View) -> Decision:
    """One of the better plays in everyday words, or failing those, in any."""
    plays = unordered_plays(view.board, view.rack, view.book)
    common = view.book.derived(_common_words)
    familiar = [play for play in plays if play.words[0] in common] or plays
    noticed = in_order(familiar)[:_NOTICED_PLAYS]
    whim = random.Random(f"{view.board.to_cgp()} {view.rack}")
    return whim.choice(noticed) if noticed else _start_afresh(view)


def _strong(view: View) -> Decision:
    """The most equity: the score now, and what the tiles that stay are worth."""
    worth = cache(view.book.derived(Leaves).worth if view.bag_count else _endgame_worth(view))
    plays = unordered_plays(view.board, view.rack, view.book)
    best = max(plays, key=lambda play: (play.score + worth(play.leave), play), default=None)
    if view.can_exchange:
        keeps = (
            "".join(kept) for n in range(len(view.rack)) for kept in combinations(view.rack, n)
        )
        kept = max(keeps, key=worth)
        # Once exchanges pile up any score is better, since the game would otherwise end.
        patient = view.scoreless_turns < view.scoreless_limit / 2
        if best is None or (patient and worth(kept) > best.score + worth(best.leave)):
            return Exchange(without(view.rack, kept))
    return best or _book_with_a_play(view)


def _endgame_worth(view: View) -> Callable[[str], float]:
    """With the bag empty, kept tiles are a debt, and going out collects the other racks."""
    going_out = 2 * face_value(view.unseen)
    return lambda leave: -2 * face_value(leave) - _STILL_PLAYING if leave else going_out


def _book_with_a_play(view: View) -> Decision:
    """Where the rule set allows it, a turn that would be passed can buy a book that has a play."""
    if not view.can_change_book:
        return None
    tops = [(best_plays(view.board, view.rack, book, 1), book.name) for book in view.choices]
    offers = [(plays[0].score, name) for plays, name in tops if plays]
    return Switch(max(offers)[1]) if offers else None


def _start_afresh(view: View) -> Decision:
    return Exchange(view.rack.replace(BLANK, "") or view.rack) if view.can_exchange else None


def _common_words(book: Lexicon) -> frozenset[str]:
    """The words that the book uses most. A bare word list has no counts, so its shortest."""
    counts = book.counts
    return frozenset(sorted(book, key=lambda w: (-counts.get(w, 0), len(w)))[:_COMMON_WORDS])


_STYLES: dict[Level, Callable[[View], Decision]] = {
    Level.EASY: _easy,
    Level.GREEDY: _greedy,
    Level.STRONG: _strong,
}
