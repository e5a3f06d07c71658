"""A board's rows as text and as SVG."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from literary_scrabble.board.squares import (
    CENTRE,
    COLUMN_NAMES,
    EMPTY,
    PREMIUM_LABELS,
    SIZE,
    Square,
)
from literary_scrabble.words.tiles import face_value

_SIDE = 32
_FILLS = {
    "3W": "#d9776a",
    "2W": "#f0c2b6",
    "3L": "#79a8c9",
    "2L": "#c8dfec",
    "plain": "#ece5d3",
    "tile": "#f6d78b",
    "new": "#ffeeb8",
}


class Cell(NamedTuple):
    """A square as it is shown. Its kind is a premium's label, or plain, tile or new."""

    label: str
    kind: str

    @property
    def text(self) -> str:
        """Three characters, which tell the kinds apart without colour."""
        return f"[{self.label}]" if self.kind == "new" else f" {self.label:<2}"


def cells(rows: Sequence[str], marked: Collection[Square] = ()) -> list[list[Cell]]:
    def cell(square: Square) -> Cell:
        letter = rows[square.row][square.column]
        if letter != EMPTY:
            return Cell(letter, "new" if square in marked else "tile")
        if premium := PREMIUM_LABELS.get(square.premium):
            return Cell("*" if square == CENTRE else premium.lower(), premium)
        return Cell(EMPTY, "plain")

    return [[cell(Square(row, column)) for column in range(SIZE)] for row in range(SIZE)]


COLUMN_HEADING = "   " + "".join(f" {name} " for name in COLUMN_NAMES)


def as_text(rows: Sequence[str], marked: Collection[Square] = ()) -> str:
    lines = [
        f"{number:>2} " + "".join(cell.text for cell in row)
        for number, row in enumerate(cells(rows, marked), 1)
    ]
    return "\n".join(line.rstrip() for line in [COLUMN_HEADING, *lines])


def as_svg(rows: Sequence[str], marked: Collection[Square] = ()) -> str:
    side = _SIDE * (SIZE + 1)
    parts = [f'<rect width="{side}" height="{side}" fill="#faf6ec"/>']
    for place, name in enumerate(COLUMN_NAMES, 1):
        parts += [_label(place, 0, name, 12), _label(0, place, str(place), 12)]
    for row, line in enumerate(cells(rows, marked), 1):
        for column, cell in enumerate(line, 1):
            parts += _square(column, row, cell)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {side} {side}" width="{side}" '
        f'role="img" aria-label="Scrabble board" font-family="Georgia, serif" '
        f'text-anchor="middle" fill="#2b2118">{"".join(parts)}</svg>'
    )


def _square(column: int, row: int, cell: Cell) -> Iterator[str]:
    x, y = column * _SIDE, row * _SIDE
    outline = ' stroke="#8c2f24" stroke-width="2"' if cell.kind == "new" else ""
    yield (
        f'<rect x="{x + 1}" y="{y + 1}" width="{_SIDE - 2}" height="{_SIDE - 2}" rx="3" '
        f'fill="{_FILLS[cell.kind]}"{outline}/>'
    )
    if cell.kind in ("tile", "new"):
        yield _label(column, row, cell.label, 19)
        yield f'<text x="{x + 26}" y="{y + 28}" font-size="8">{face_value(cell.label) or ""}</text>'
    elif cell.kind != "plain":
        yield _label(column, row, cell.label.upper().replace("*", "★"), 11)


def _label(column: int, row: int, text: str, size: int) -> str:
    x, y = (column + 0.5) * _SIDE, (row + 0.5) * _SIDE + size / 3
    return f'<text x="{x:.0f}" y="{y:.0f}" font-size="{size}">{text}</text>'
