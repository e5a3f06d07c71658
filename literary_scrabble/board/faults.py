"""What shows that a copied board cannot have come from a game."""

from literary_scrabble.board.board import Board
from literary_scrabble.board.squares import CENTRE, SIZE, Square
from literary_scrabble.folding import listed
from literary_scrabble.words.tiles import overdrawn_warning

_MOST_NAMED = 3


def board_faults(board: Board) -> list[str]:
    """A sentence for each way in which `board` is impossible. Its words are not judged."""
    faults = [overdrawn_warning(board.tiles, ""), _adrift(board)]
    return [fault for fault in faults if fault]


def _adrift(board: Board) -> str | None:
    squares = (Square(row, column) for row in range(SIZE) for column in range(SIZE))
    adrift = set(filter(board.letter, squares))
    if adrift and CENTRE not in adrift:
        return f"No tile covers the centre, {CENTRE}."
    joined = [CENTRE]
    for square in joined:
        adrift.discard(square)
        beside = {square.moved(step, across) for step in (-1, 1) for across in (True, False)}
        joined += beside & adrift
        adrift -= beside
    if not adrift:
        return None
    named = [str(square) for square in sorted(adrift)[:_MOST_NAMED]]
    if len(adrift) > _MOST_NAMED:
        named.append(f"{len(adrift) - _MOST_NAMED} more")
    return f"Some tiles are not joined to the rest: {listed(named, 'and')}."
