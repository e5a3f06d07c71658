"""The stretches of a board that a rack may be able to fill, each with its likely words."""

from collections.abc import Iterable
from typing import NamedTuple, cast

from literary_scrabble.board.fitting import Fitter
from literary_scrabble.board.lines import Hook, Line
from literary_scrabble.board.spans import Factors, factors, stretches
from literary_scrabble.board.squares import PREMIUMS, SIZE, Square
from literary_scrabble.words.tiles import face_value

_COORDINATES = [
    *([Square(row, column).coordinate(True) for column in range(SIZE)] for row in range(SIZE)),
    *([Square(row, column).coordinate(False) for row in range(SIZE)] for column in range(SIZE)),
]


class Slot(NamedTuple):
    """A word laid here scores `base`, plus the value of each tile times its weight in `factors`."""

    at: str
    pattern: str
    laid: int
    likely: int
    """The words that match the pattern and have enough of the rack's letters."""
    hooks: list[tuple[int, Hook]]
    base: int
    factors: Factors


def slots(lines: Iterable[Line], fitter: Fitter) -> list[Slot]:
    found = []
    matching, supplies, mark = fitter.index.matching, fitter.supplies, fitter.marks.__getitem__
    rack_size = len(fitter.rack)
    for line in lines:
        number, text, squares = line
        shape = "".join(map(mark, squares))
        for offset, spans in stretches(shape):
            for start, length, laid in spans:
                if laid > rack_size:
                    continue
                start += offset
                bits = matching(text[start : start + length])
                if bits and (bits := bits & supplies[length][laid]):
                    slot = _scored(line, shape, slice(start, start + length), bits)
                    # One tile that makes words both ways is listed across.
                    if laid > 1 or number < SIZE or not slot.hooks:
                        found.append(slot)
    return found


def _scored(line: Line, shape: str, span: slice, likely: int) -> Slot:
    number, text, squares = line
    pattern, worth = text[span], factors(shape[span], PREMIUMS[number % SIZE][span])
    base = face_value(pattern) * worth.word + worth.bonus
    hooks = []
    for place, factor in worth.hooks:
        hook = cast(Hook, squares[span.start + place])
        hooks.append((place, hook))
        base += hook.points * factor
    at = _COORDINATES[number][span.start]
    return Slot(at, pattern, len(worth.tiles), likely, hooks, base, worth)
