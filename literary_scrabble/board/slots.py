"""The stretches of a board that a rack can fill, each with the words that fit it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from literary_scrabble.board.board import Board
from literary_scrabble.board.fitting import Fitter
from literary_scrabble.board.squares import CENTRE, EMPTY, PREMIUMS, SIZE, Square
from literary_scrabble.words.multipliers import LETTER_FACTORS, WORD_FACTORS
from literary_scrabble.words.tiles import BINGO_BONUS, RACK_SIZE, face_value

_RUN = re.compile("[A-Za-z]+")
_LETTER_FACTORS = [[LETTER_FACTORS.get(premium, 1) for premium in line] for line in PREMIUMS]
_WORD_FACTORS = [[WORD_FACTORS.get(premium, 1) for premium in line] for line in PREMIUMS]
_COORDINATES = {
    across: [
        [
            Square(0, 0).moved(line, not across).moved(i, across).coordinate(across)
            for i in range(SIZE)
        ]
        for line in range(SIZE)
    ]
    for across in (True, False)
}


class Crossing(NamedTuple):
    """The tiles on either side of an empty square, at right angles to the play."""

    before: str
    after: str
    points: int
    letters: str
    """What the rack can put on the square to join them into a word."""


class Slot(NamedTuple):
    """A word laid here scores `base`, plus the value of each tile times its place's weight."""

    at: str
    pattern: str
    bits: int
    base: int
    weights: list[int]
    crossings: list[tuple[int, Crossing]]


def slots(board: Board, fitter: Fitter) -> Iterator[Slot]:
    if not board.tiles:
        yield from _in_line(board.rows[CENTRE.row], CENTRE.row, True, {}, fitter, CENTRE.column)
        return
    rows, columns = board.rows, board.columns
    for across, lines, others in ((True, rows, columns), (False, columns, rows)):
        for number, crossings in enumerate(_crossings(others, fitter)):
            if crossings or lines[number].strip(EMPTY):
                yield from _in_line(lines[number], number, across, crossings, fitter)


def _crossings(others: Sequence[str], fitter: Fitter) -> list[dict[int, Crossing]]:
    """For each line, by place, what the lines at right angles to it demand."""
    crossings: list[dict[int, Crossing]] = [{} for _ in range(SIZE)]
    for place, other in enumerate(others):
        runs = list(_RUN.finditer(other))
        before = {run.end(): run[0] for run in runs}
        after = {run.start() - 1: run[0] for run in runs}
        for line in (before.keys() | after.keys()) - {-1, SIZE}:
            head, tail = before.get(line, ""), after.get(line, "")
            points, head, tail = face_value(head + tail), head.upper(), tail.upper()
            crossings[line][place] = Crossing(
                head, tail, points, fitter.letters_between(head, tail)
            )
    return crossings


def _in_line(
    line: str,
    number: int,
    across: bool,
    crossings: dict[int, Crossing],
    fitter: Fitter,
    centre: int | None = None,
) -> Iterator[Slot]:
    # One more place than the line has, which serves as the edge on both sides.
    empty = [square == EMPTY for square in line] + [True]
    anchors = [i for i in range(SIZE) if not empty[i] or i in crossings or i == centre]
    rack_size = len(fitter.rack)
    for start in range(min(anchors[-1], SIZE - 2) + 1):
        while anchors[0] < start:
            del anchors[0]
        if not empty[start - 1]:
            continue
        # Up to the first anchor the squares are empty and free, so they are only counted.
        laid = anchors[0] - start
        crossed: list[tuple[int, Crossing]] = []
        for last in range(anchors[0], SIZE):
            if empty[last]:
                laid += 1
                if crossing := crossings.get(last):
                    if not crossing.letters:
                        break
                    crossed.append((last - start, crossing))
            if laid > rack_size:
                break
            # One tile that makes words both ways is listed across.
            if (
                not empty[last + 1]
                or not laid
                or last == start
                or (laid == 1 and crossed and not across)
            ):
                continue
            pattern = line[start : last + 1]
            bits = fitter.fitting(pattern)
            for place, crossing in crossed:
                if not bits:
                    break
                bits &= fitter.any_of(len(pattern), place, crossing.letters)
            if bits:
                base, weights = _scoring(pattern, number, start, crossed)
                at = _COORDINATES[across][number][start]
                yield Slot(at, pattern, bits, base, weights, crossed.copy())


def _scoring(
    pattern: str, number: int, start: int, crossed: list[tuple[int, Crossing]]
) -> tuple[int, list[int]]:
    letter_factors, word_factors = _LETTER_FACTORS[number], _WORD_FACTORS[number]
    main_factor = 1
    for place, square in enumerate(pattern, start):
        if square == EMPTY:
            main_factor *= word_factors[place]
    weights = [
        letter_factors[place] * main_factor if square == EMPTY else 0
        for place, square in enumerate(pattern, start)
    ]
    base = face_value(pattern) * main_factor + BINGO_BONUS * (pattern.count(EMPTY) == RACK_SIZE)
    for place, crossing in crossed:
        base += crossing.points * word_factors[start + place]
        weights[place] += letter_factors[start + place] * word_factors[start + place]
    return base, weights
