"""The positions of an endgame, and the turns that lead from one to the next."""

from operator import itemgetter

from literary_scrabble.board.lines import Texts
from literary_scrabble.board.memo import Memo
from literary_scrabble.bots.endgame.options import Option, Options, with_word
from literary_scrabble.game.ending import rack_adjustments, scoreless_limit
from literary_scrabble.words.lexicon import Lexicon
from literary_scrabble.words.tiles import without

PLAYERS = 2
STALL = scoreless_limit(PLAYERS)
UNBOUNDED = 100_000
_PLAYS_TO_A_POSITION = 8

Node = tuple[Texts, int, str, str, int]
"""The board, the side to move, its rack, the other rack, and the scoreless turns to the stall."""

Branch = tuple[int, int, Option | None, int]
"""How promising a turn looks, the most that it can gain, its play, and the turns to the stall.

A pass has no play.
"""

# These only order the search, so they change its speed but never an exact result.
_TWO_TURNS_FROM_OUT = 10
_EACH_TILE_KEPT = 2
_LETS_THEM_OUT = 20


def _final_spread(racks: tuple[str, str]) -> int:
    own, other = rack_adjustments(racks)
    return own - other


FINAL_SPREAD = Memo(_final_spread)
"""By the two racks: what the first gains on the second if the game ends now."""


_LAID = Memo[tuple[str, str], str](lambda racks: without(*racks))
"""By a rack and a leave: the tiles that were laid."""


class Tree:
    """For the books of the side that moves first and of the other."""

    def __init__(self, book: Lexicon, other_book: Lexicon) -> None:
        first = Options(book)
        self._sides = (first, first if other_book is book else Options(other_book))
        self._listed = 0

    @property
    def positions(self) -> int:
        """The work done so far. A position that has many new plays counts as several."""
        first, second = self._sides
        plays = first.plays_found + (second.plays_found if second is not first else 0)
        return self._listed + plays // _PLAYS_TO_A_POSITION

    def branches(self, node: Node) -> tuple[Branch, ...]:
        """The mover's turns, the most promising first, and a pass: first, if it ends the game."""
        texts, side, rack, other, to_stall = node
        self._listed += 1
        own, theirs = self._sides[side].on(texts, rack), self._sides[1 - side].on(texts, other)
        threats = sorted(
            [(option[0], option[3]) for option in theirs if not option[1]], reverse=True
        )
        found = _plays(own, threats, rack, other, to_stall)
        ceiling = FINAL_SPREAD[rack, ""] - threats[0][0] if threats and to_stall > 1 else UNBOUNDED
        # Once both have passed the same choices come round again, so nothing is lost by ending
        # there. Only a play for no points could make the count of turns matter.
        if all(map(itemgetter(0), own)) and all(map(itemgetter(0), theirs)):
            to_stall = min(to_stall, PLAYERS)
        passing = (0, ceiling, None, to_stall - 1)
        return (passing, *found) if node[4] == 1 else (*found, passing)


def after(node: Node, branch: Branch) -> tuple[int, Node]:
    """The turn's score, and where it leads."""
    texts, side, rack, other, _ = node
    _, _, option, to_stall = branch
    if option is None:
        return 0, (texts, 1 - side, other, rack, to_stall)
    score, leave, _, _, at, word = option
    return score, (with_word(texts, at, word), 1 - side, other, leave, to_stall)


def is_over(node: Node) -> bool:
    _, _, _, other, to_stall = node
    return not other or not to_stall


def _plays(
    options: list[Option], threats: list[tuple[int, int]], rack: str, other: str, to_stall: int
) -> list[Branch]:
    """`threats` are the score and the squares needed of each play that takes the other out."""
    best_by_leave = {option[1]: option for option in sorted(options, key=itemgetter(0))}
    best_by_tiles = {_LAID[rack, leave]: option for leave, option in best_by_leave.items()}
    going_out = FINAL_SPREAD["", other]
    found: list[Branch] = []
    for option in options:
        score, leave, laid, _, _, _ = option
        if not leave:
            found.append((UNBOUNDED + score, score + going_out, option, STALL))
            continue
        ceiling, left = UNBOUNDED, STALL if score else to_stall - 1
        for reply, needed in threats:
            if left and not laid & needed:  # They can still go out, which caps what this gains.
                ceiling = score - reply + FINAL_SPREAD[leave, ""]
                promise = ceiling - _LETS_THEM_OUT
                break
        else:
            if (finish := best_by_tiles.get(leave)) and not laid & finish[3]:
                promise = score + finish[0] + going_out // 2 + _TWO_TURNS_FROM_OUT
            else:
                promise = score + FINAL_SPREAD[leave, ""] - _EACH_TILE_KEPT * len(leave)
        found.append((promise, ceiling, option, left))
    found.sort(key=itemgetter(0), reverse=True)
    return found
