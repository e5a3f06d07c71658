"""Scoring many words at once across one letter. A tray of blanks spells the whole dictionary."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from literary_scrabble.words.multipliers import (
    CROSSED_SQUARE,
    LETTER_FACTORS,
    ROW_LENGTH,
    WORD_FACTORS,
)
from literary_scrabble.words.tiles import ALPHABET, BINGO_BONUS, BLANK, RACK_SIZE, VALUES

Numbers = NDArray[np.int64]

# A letter is its place in the alphabet, from 1. Past a word's end there are zeros.
_LETTER_BITS = 0b11111
_VALUES = np.array([0, *(VALUES[letter] for letter in ALPHABET)])


class CrossingScorer:
    """For some words and a tray. With no tray, every letter is a real tile."""

    def __init__(self, words: Sequence[str], tray: str | None, bingo: bool) -> None:
        spelled = np.array(words, dtype=f"S{ROW_LENGTH}").view(np.uint8)
        self._by_place = np.ascontiguousarray(spelled.reshape(-1, ROW_LENGTH).T & _LETTER_BITS)
        self._lengths = np.count_nonzero(self._by_place, axis=0)
        tray = ALPHABET * ROW_LENGTH if tray is None else tray
        self._held = np.array([ROW_LENGTH, *map(tray.count, ALPHABET)], np.int8)
        self._blanks = tray.count(BLANK)
        self._bonus = BINGO_BONUS if bingo else 0

    def across(self, letter: str, row: str) -> Iterator[tuple[int, Numbers, Numbers]]:
        """For each place of the letter in a word: the words that fit so, and their scores."""
        for offset in range(CROSSED_SQUARE + 1):
            squares = row[CROSSED_SQUARE - offset :]
            has_letter = self._by_place[offset] == ord(letter) & _LETTER_BITS
            (words,) = np.nonzero(has_letter & (self._lengths <= len(squares)))
            points, blanks = self._tiles_laid(words, squares, offset)
            lengths = self._lengths[words]
            factors = np.cumprod([1, *(WORD_FACTORS.get(square, 1) for square in squares)])
            scores = (points + VALUES[letter]) * factors[lengths]
            scores[lengths - 1 == RACK_SIZE] += self._bonus
            possible = blanks <= self._blanks
            yield offset, words[possible], scores[possible]

    def _tiles_laid(self, words: Numbers, squares: str, offset: int) -> tuple[Numbers, Numbers]:
        """For each word, the points of the tiles laid, and how many of them are blanks."""
        points, blanks = np.zeros_like(words), np.zeros_like(words)
        left = np.tile(self._held, len(words))  # A copy of the tray for each word.
        trays = np.arange(len(words)) * len(self._held)
        factors = [(LETTER_FACTORS.get(square, 1), place) for place, square in enumerate(squares)]
        # Real tiles go to the richest squares, which leaves the poorest to the blanks.
        for factor, place in sorted(factors, reverse=True):
            if place != offset:
                letters = self._by_place[place, words]
                tiles = trays + letters
                left[tiles] -= 1
                real = left[tiles] >= 0
                points += factor * _VALUES[letters] * real
                blanks += ~real
        return points, blanks
