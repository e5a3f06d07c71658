"""The bundled word list, read once for all who need it."""

from functools import cache

from literary_scrabble.files.locations import bundled


@cache
def sowpods_words() -> tuple[str, ...]:
    """In upper case, from A to Z."""
    return tuple(bundled("sowpods", "sowpods.txt").read_text(encoding="ascii").split())
