"""The best word to lay across one letter of an existing word."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import prod
from typing import NamedTuple

from literary_scrabble.arguments import as_list
from literary_scrabble.errors import InputError
from literary_scrabble.words.lexicon import Lexicon, playable_forms
from literary_scrabble.words.multipliers import (
    CROSSED_SQUARE,
    LETTER_FACTORS,
    ROW_LENGTH,
    WORD_FACTORS,
    checked_rows,
)
from literary_scrabble.words.racks import Best, spell
from literary_scrabble.words.tiles import BINGO_BONUS, RACK_SIZE, VALUES


class Placement(NamedTuple):
    word: str
    score: int
    anchor: int
    """The crossed letter's place in the existing word, from 0."""
    offset: int
    """Its place in the new word, from 0."""


@dataclass(frozen=True)
class BestCrossing(Best):
    placements: tuple[Placement, ...]
    """Every way to reach the top score. A word can have several."""


def placements(
    word: str,
    tray: str,
    rows: Sequence[str] | None,
    words: Lexicon | Iterable[Iterable[str]],
    *,
    bingo: bool,
) -> list[Placement]:
    """Every crossing, best first. `words` is a lexicon, or ready-made candidates per letter."""
    rows = checked_rows(rows, word)
    if isinstance(words, Lexicon):
        spelled = {letter: list(spell(tray + letter, words)) for letter in dict.fromkeys(word)}
        candidates, supply = [spelled[letter] for letter in word], tray
    else:
        candidates, supply = _checked_candidates(words, word), None
    found = [
        Placement(new, _score(new, offset, row, supply, bingo), anchor, offset)
        for anchor, (letter, row) in enumerate(zip(word, rows, strict=True))
        for new in candidates[anchor]
        for offset in _offsets(new, letter)
    ]
    return sorted(found, key=lambda placement: (-placement.score, placement))


def best_placements(ranked: Sequence[Placement]) -> BestCrossing | None:
    if not ranked:
        return None
    top = tuple(placement for placement in ranked if placement.score == ranked[0].score)
    return BestCrossing(top[0].score, tuple(dict.fromkeys(p.word for p in top)), top)


def each_word_once(ranked: Sequence[Placement]) -> list[Placement]:
    """Each word at its best placement."""
    best: dict[str, Placement] = {}
    for placement in ranked:
        best.setdefault(placement.word, placement)
    return list(best.values())


def _checked_candidates(given: Iterable[Iterable[str]], word: str) -> list[list[str]]:
    wanted = ("Candidates", 'a list of lists of words, such as [["QAT"], ["TO"]]')
    lists = [as_list(candidates, *wanted) for candidates in as_list(given, *wanted)]
    if len(lists) != len(word):
        raise InputError(
            f"{word} needs {len(word)} lists of candidates, one for each letter, not {len(lists)}."
        )
    return [list(dict.fromkeys(playable_forms(candidates))) for candidates in lists]


def _offsets(new: str, letter: str) -> Iterator[int]:
    """The places of the letter in the new word that keep the word within the row."""
    for offset, found in enumerate(new):
        start = CROSSED_SQUARE - offset
        if found == letter and start >= 0 and start + len(new) <= ROW_LENGTH:
            yield offset


def _score(new: str, offset: int, row: str, tray: str | None, bingo: bool) -> int:
    squares = row[CROSSED_SQUARE - offset :][: len(new)]
    laid = [(LETTER_FACTORS.get(squares[i], 1), new[i]) for i in range(len(new)) if i != offset]
    points = VALUES[new[offset]]
    unused = list(new if tray is None else tray)
    # Real tiles go to the richest squares, which leaves the poorest to the blanks.
    for factor, letter in sorted(laid, reverse=True):
        if letter in unused:
            unused.remove(letter)
            points += factor * VALUES[letter]
    bonus = BINGO_BONUS if bingo and len(laid) == RACK_SIZE else 0
    return points * prod(WORD_FACTORS.get(square, 1) for square in squares) + bonus
