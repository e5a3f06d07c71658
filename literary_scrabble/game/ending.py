"""When a game ends, and what the tiles that are left do to the scores."""

from collections.abc import Sequence

from literary_scrabble.words.tiles import face_value

SCORELESS_ROUNDS = 3


def scoreless_limit(players: int) -> int:
    """How many turns in a row without a score end a game."""
    return SCORELESS_ROUNDS * players


def rack_adjustments(racks: Sequence[str]) -> list[int]:
    """Everyone loses the value of their rack, and a player who went out gains the others'."""
    return [-face_value(rack) if rack else face_value("".join(racks)) for rack in racks]
