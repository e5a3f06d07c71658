"""The two ways to give a command a board."""

from pathlib import Path
from typing import Annotated

import typer

from literary_scrabble.board.board import Board
from literary_scrabble.board.grids import POSITION_LIMIT
from literary_scrabble.errors import InputError, NotationError
from literary_scrabble.files.reading import read_text
from literary_scrabble.notation.cgp import Position

BoardOption = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="15 lines of 15: . is empty, lower case is a blank."),
]
CgpOption = Annotated[str | None, typer.Option(metavar="TEXT", help="The position in CGP.")]


def read_position(board: Path | None, cgp: str | None) -> Position:
    if board is not None and cgp is not None:
        raise InputError("Give the board by --board or by --cgp, not both.")
    if board is None:
        return Position(Board()) if cgp is None else Position.from_cgp(cgp)
    try:
        return Position.from_text(read_text(board, POSITION_LIMIT))
    except NotationError as error:
        raise NotationError(f"Cannot read {board}. {error}") from None
