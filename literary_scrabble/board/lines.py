"""The rows and columns of a board, each with what the lines across it ask of its squares."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from literary_scrabble.board.memo import Memo
from literary_scrabble.board.squares import CENTRE, EMPTY, SIZE
from literary_scrabble.board.word_bits import WordIndex
from literary_scrabble.words.lexicon import Lexicon
from literary_scrabble.words.tiles import face_value

# The kinds of square. A line's shape is their marks in a row, such as `..+TT.#...+....`.
FREE = EMPTY
TILE = "T"
HOOK = "+"
"""Empty, and a tile here also forms a cross-word."""
BLOCKED = "#"
"""Empty, and no tile here would form its cross-word."""
START = "*"
"""The centre of an empty board."""

_NO_TILES = EMPTY * SIZE
_FIRST_PLAY = tuple(START if column == CENTRE.column else FREE for column in range(SIZE))


@dataclass(eq=False, slots=True)
class Hook:
    """The tiles on either side of an empty square, at right angles to the play."""

    before: str
    after: str
    points: int
    letters: str
    """Those that join the two into a word."""


Line = tuple[int, str, tuple[str | Hook, ...]]
"""A line's number (the rows, then the columns), its text, and each square's mark or hook.

It holds all that the plays along the line depend on.
"""


class LineReader:
    """Reads boards for one lexicon. Few lines change in a turn, so recent ones are kept."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._index = lexicon.derived(WordIndex)
        self._squares_crossed_by = Memo(self._read_squares, 1024)
        self._hook = Memo(self._find_hook)

    def lines(self, rows: Sequence[str], columns: Sequence[str]) -> Iterator[Line]:
        """The lines along which a play could be made."""
        if rows.count(_NO_TILES) == SIZE:
            return iter([(CENTRE.row, _NO_TILES, _FIRST_PLAY)])
        across = zip(*map(self._squares_crossed_by.__getitem__, columns), strict=True)
        down = zip(*map(self._squares_crossed_by.__getitem__, rows), strict=True)
        return zip(range(2 * SIZE), (*rows, *columns), (*across, *down), strict=True)

    def _read_squares(self, text: str) -> list[str | Hook]:
        """What each square of a line is to a play at right angles to it."""
        squares: list[str | Hook] = []
        runs = text.split(EMPTY)
        for before, after in pairwise(runs):
            squares += TILE * len(before)
            squares.append(self._hook[before + EMPTY + after] if before or after else FREE)
        squares += TILE * len(runs[-1])
        return squares

    def _find_hook(self, pattern: str) -> str | Hook:
        bits = self._index.matching[pattern]
        if not bits:
            return BLOCKED
        before, after = pattern.upper().split(EMPTY)
        words = self._index.by_length[len(pattern)].members(bits)
        letters = "".join([word[len(before)] for word in words])
        return Hook(before, after, face_value(pattern), letters)
