"""Searching many lexicons at once: their union is indexed, and each word knows its books."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from literary_scrabble.words.rack_index import RackIndex
from literary_scrabble.words.tiles import RACK_SIZE

NO_WORD = -1


def membership(word_lists: Sequence[Sequence[str]]) -> tuple[list[str], NDArray[np.bool_]]:
    """The union in order, and a matrix with a row for each word and a column for each list."""
    union = sorted(set[str]().union(*word_lists))
    place = {word: n for n, word in enumerate(union)}
    holds = np.zeros((len(union), len(word_lists)), dtype=bool)
    for column, words in enumerate(word_lists):
        holds[[place[word] for word in words], column] = True
    return union, holds


class SharedIndex:
    def __init__(self, lexicons: Iterable[Iterable[str]]) -> None:
        short = [[word for word in lexicon if len(word) <= RACK_SIZE] for lexicon in lexicons]
        union, self._holds = membership(short)
        self._index = RackIndex(union)

    def best_scores(self, racks: Sequence[str]) -> NDArray[np.int16]:
        """A row for each rack and a column for each lexicon: its top score, or `NO_WORD`."""
        best = np.empty((len(racks), self._holds.shape[1]), dtype=np.int16)
        for row, rack in enumerate(racks):
            places, scores = self._index.search(rack)
            # Raised by one, since a word made of blanks scores nothing and is still a word.
            best[row] = (self._holds[places] * (scores[:, None] + 1)).max(axis=0, initial=0)
        return best - np.int16(1)
