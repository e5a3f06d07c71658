"""Telling when a record or a position was made for other tiles, another board or other rules."""

import re
import reprlib

_ENGLISH_TILES = r"english( set)?|standard"
_STANDARD_BOARD = r"crosswordgame|standard(15)?"
_ENGLISH_WORDS = r"""(?x)
    (?! fra | ods       # French: FRA20, ODS8
      | osps            # Polish: OSPS49
      | rd\d | deutsch  # German: RD28
      | nsf             # Norwegian: NSF23
      | dis[ck]         # Catalan: DISC2
      | f?ise | file    # Spanish: FISE2, FILE2017
      | dsw             # Dutch: DSW25
    ) .*
"""

# Each GCG pragma or CGP operation, with what it names and the values that we play with.
_SETTINGS = {
    ("tile-distribution", "tile-set", "ld"): ("tile set", _ENGLISH_TILES),
    ("board-layout", "bdn"): ("board", _STANDARD_BOARD),
    ("game-type", "var"): ("variant", "classic"),
    ("lexicon", "lex"): ("word list", _ENGLISH_WORDS),
    ("bb",): ("bonus for seven tiles", "50"),
}


def other_equipment(setting: str, value: str) -> str | None:
    """What a setting names, if it is not the standard English game: "the tile set 'french'"."""
    for names, (what, ours) in _SETTINGS.items():
        if setting in names and value and not re.fullmatch(ours, value, re.IGNORECASE):
            return f"the {what} {reprlib.repr(value)}"
    return None
