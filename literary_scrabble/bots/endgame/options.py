"""A player's plays on the many boards of one endgame, which differ by only a few lines."""

from collections.abc import Iterable
from functools import partial
from itertools import chain

from literary_scrabble.board.fitting import Fitter
from literary_scrabble.board.generation import plays_in
from literary_scrabble.board.lines import Line, LineReader
from literary_scrabble.board.memo import Memo
from literary_scrabble.board.plays import all_ruled
from literary_scrabble.board.slots import PLACES, Slot, slots
from literary_scrabble.board.squares import EMPTY, SIZE
from literary_scrabble.books.word_rules import accepted_words
from literary_scrabble.words.lexicon import Lexicon

Texts = tuple[str, ...]
"""A board as its rows, and then its columns."""

Option = tuple[int, str, int, int, str, str]
"""A play's score, leave, squares laid, squares needed, `at` and `word`.

Sets of squares are bits. The play stays legal, at the same score, while those that it needs are
empty. This is a plain tuple because the garbage collector soon stops looking at those.
"""

_WIDTH = SIZE + 2  # A border round the board holds the neighbours of its outer squares.
_LINES_KEPT = 8192


class Options:
    """For one book. Each line is searched once for each rack."""

    def __init__(self, book: Lexicon) -> None:
        self._book = book
        self._words = accepted_words(book)
        self.reader = self._words.derived(LineReader)
        self.plays_found = 0
        self._by_rack = Memo(self._by_line)

    def along(self, lines: Iterable[Line], rack: str) -> list[Option]:
        """Every play of the rack along lines that `reader` has read."""
        return list(chain.from_iterable(map(self._by_rack[rack].__getitem__, lines)))

    def _by_line(self, rack: str) -> Memo[Line, tuple[Option, ...]]:
        return Memo(partial(self._search, Fitter(rack, self._words)), _LINES_KEPT)

    def _search(self, fitter: Fitter, line: Line) -> tuple[Option, ...]:
        found: list[Option] = []
        for slot in slots([line], fitter):
            if plays := plays_in([slot], fitter):
                laid, needed = _squares(slot)
                plays = all_ruled(plays, fitter.rack, self._book)
                found += [
                    (score, leave, laid, needed, at, word) for at, word, score, _, leave in plays
                ]
        self.plays_found += len(found)
        return tuple(found)


def _squares(slot: Slot) -> tuple[int, int]:
    """Those that a play here fills, and those together with the ones just past each word's ends."""
    number, start = PLACES[slot.at]
    along, across = (1, _WIDTH) if number < SIZE else (_WIDTH, 1)
    first = (number % SIZE + 1) * across + (start + 1) * along
    laid = 0
    for place, square in enumerate(slot.pattern):
        if square == EMPTY:
            laid |= 1 << first + place * along
    needed = laid | laid << across | laid >> across
    needed |= 1 << first - along | 1 << first + len(slot.pattern) * along
    for place, hook in slot.hooks:
        needed |= 1 << first + place * along - (len(hook.before) + 1) * across
        needed |= 1 << first + place * along + (len(hook.after) + 1) * across
    return laid, needed


def with_word(texts: Texts, at: str, word: str) -> Texts:
    number, start = PLACES[at]
    first_across, place = (SIZE, number) if number < SIZE else (0, number - SIZE)
    changed, line = list(texts), texts[number]
    changed[number] = line[:start] + word + line[start + len(word) :]
    for across, letter in enumerate(word, first_across + start):
        if (text := texts[across])[place] == EMPTY:
            changed[across] = text[:place] + letter + text[place + 1 :]
    return tuple(changed)
