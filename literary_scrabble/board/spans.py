"""Where a word can lie in a line of a given shape, whatever its letters."""

import re
from bisect import bisect_left

from literary_scrabble.board.lines import BLOCKED, FREE, TILE
from literary_scrabble.board.memo import Memo
from literary_scrabble.words.tiles import RACK_SIZE, SHORTEST_WORD

_UNBLOCKED = re.compile(f"[^{BLOCKED}]{{{SHORTEST_WORD},}}")

Spans = tuple[int, int, tuple[int, ...]]
"""The words from one square: their start, the tiles that the shortest lays, and their ends.

Each end is just past a word, and lays one tile more than the end before it.
"""


def _spans(shape: str) -> list[Spans]:
    found: list[Spans] = []
    for stretch in _UNBLOCKED.finditer(shape):
        found += _WITHIN[stretch[0], stretch.start()]
    return found


def _within(placed: tuple[str, int]) -> list[Spans]:
    """For a stretch between blocked squares, which end a word just as an edge does."""
    stretch, offset = placed
    gaps = tuple([place for place, mark in enumerate(stretch + FREE, offset) if mark != TILE])
    found = []
    start = offset
    for passed, gap in enumerate(gaps):
        from_contact = stretch[start - offset :].lstrip(FREE)
        if not from_contact:
            break
        nearest = max(gaps[-1] - len(from_contact) + 1, start + SHORTEST_WORD)
        first = bisect_left(gaps, nearest, passed + 1)
        if ends := gaps[first : passed + 1 + RACK_SIZE]:
            found.append((start, first - passed, ends))
        start = gap + 1
    return found


_WITHIN = Memo(_within)
SPANS = Memo(_spans, 2048)
"""By the shape of a line: every stretch that one play could make its main word."""
