"""Where a word can lie in a line of a given shape, and what its squares multiply.

Nothing here depends on the letters, the rack or the lexicon, so recent answers are kept for all.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from literary_scrabble.board.lines import BLOCKED, FREE, HOOK, TILE
from literary_scrabble.words.multipliers import LETTER_FACTORS, WORD_FACTORS
from literary_scrabble.words.tiles import BINGO_BONUS, RACK_SIZE, SHORTEST_WORD

_UNBLOCKED = re.compile(f"[^{BLOCKED}]{{{SHORTEST_WORD},}}")

Span = tuple[int, int, int]
"""Where a main word starts, its length, and the number of tiles that it lays."""

Weights = tuple[tuple[int, int], ...]
"""Places in a word, each with a multiplier."""


class Factors(NamedTuple):
    """How a play on some squares is scored."""

    word: int
    """What multiplies the main word."""
    bonus: int
    hooks: Weights
    """What multiplies the cross-word at each hook."""
    tiles: Weights
    """How many times each tile that is laid counts, over all the words that it forms."""
    richest: tuple[int, ...]
    """Those numbers, largest first."""


@lru_cache(2048)
def stretches(shape: str) -> list[tuple[int, list[Span]]]:
    """Where each unblocked stretch of a line starts, and the spans of the plays within it."""
    return [
        (stretch.start(), spans)
        for stretch in _UNBLOCKED.finditer(shape)
        if (spans := _spans(stretch[0]))
    ]


@lru_cache(2048)
def _spans(stretch: str) -> list[Span]:
    # A word lies between two empty squares or edges, and lays a tile on each of those between.
    gaps = [-1, *[place for place, mark in enumerate(stretch + FREE) if mark != TILE]]
    found = []
    for first, gap in enumerate(gaps, 2):
        start = gap + 1
        from_contact = stretch[start:].lstrip(FREE)
        if not from_contact:
            break
        nearest_end = max(len(stretch) - len(from_contact) + 1, start + SHORTEST_WORD)
        for laid, end in enumerate(gaps[first : first + RACK_SIZE], 1):
            if end >= nearest_end:
                found.append((start, end - start, laid))
    return found


@lru_cache(4096)
def factors(shape: str, premiums: str) -> Factors:
    """For a main word on squares of this shape and with these premiums."""
    laid = [place for place, mark in enumerate(shape) if mark != TILE]
    word = 1
    for place in laid:
        word *= WORD_FACTORS.get(premiums[place], 1)
    hooks = {place: WORD_FACTORS.get(premiums[place], 1) for place in laid if shape[place] == HOOK}
    tiles = {
        place: LETTER_FACTORS.get(premiums[place], 1) * (word + hooks.get(place, 0))
        for place in laid
    }
    bonus = BINGO_BONUS if len(laid) == RACK_SIZE else 0
    richest = tuple(sorted(tiles.values(), reverse=True))
    return Factors(word, bonus, tuple(hooks.items()), tuple(tiles.items()), richest)
