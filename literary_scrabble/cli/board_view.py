"""The board in colour."""

from collections.abc import Collection

from rich.text import Text

from literary_scrabble.board.board import Board
from literary_scrabble.board.drawing import COLUMN_HEADING, cells
from literary_scrabble.board.squares import Square

TILE_STYLE = "bold color(16) on color(222)"
_STYLES = {
    "3W": "color(231) on color(131)",
    "2W": "color(16) on color(217)",
    "3L": "color(231) on color(25)",
    "2L": "color(16) on color(153)",
    "plain": "dim",
    "tile": TILE_STYLE,
    "new": "bold color(16) on color(228)",
}


def board_view(board: Board, marked: Collection[Square] = ()) -> Text:
    view = Text(no_wrap=True).append(COLUMN_HEADING, "dim")
    for number, row in enumerate(cells(board.rows, marked), 1):
        view.append(f"\n{number:>2} ", "dim")
        for cell in row:
            view.append(cell.text, _STYLES[cell.kind])
    return view
