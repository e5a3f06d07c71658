"""Ranking books by what they will make of the next draw."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from literary_scrabble.errors import InputError
from literary_scrabble.folding import listed
from literary_scrabble.words.draws import count_racks, every_rack, random_racks
from literary_scrabble.words.lexicon import Lexicon
from literary_scrabble.words.shared_index import NO_WORD, SharedIndex
from literary_scrabble.words.tiles import BLANK, FULL_BAG, can_spell, without

_FIRST_DRAWS = 1000
_MOST_DRAWS = 64_000
_RELATIVE_ERROR = 0.015


class BookAdvice(NamedTuple):
    book: str
    expected_score: float
    gain: float | None
    no_word_share: float
    spellable_qz: int
    standard_error: float
    title: str


@dataclass(frozen=True)
class Advice:
    ranking: tuple[BookAdvice, ...]
    """Best first."""
    choice: str
    """The name of the book to draw with, which may be the one in hand."""
    sentence: str
    exact: bool
    """Whether every possible draw was tried."""


@dataclass(frozen=True)
class _Sample:
    """A row of best scores for each distinct rack, and how often that rack came up."""

    best: NDArray[np.int16]
    weights: NDArray[np.float64]
    exact: bool

    @property
    def scores(self) -> NDArray[np.float64]:
        return np.maximum(self.best, 0).astype(float)

    def mean(self, values: NDArray[np.float64]) -> NDArray[np.float64]:
        return self.weights @ values / float(self.weights.sum())

    def standard_error(self, values: NDArray[np.float64]) -> NDArray[np.float64]:
        variance = self.mean((values - self.mean(values)) ** 2)
        return np.zeros_like(variance) if self.exact else np.sqrt(variance / self.weights.sum())


def rank_books(
    unseen: str, books: Sequence[Lexicon], in_hand: Lexicon | None = None, seed: int = 0
) -> Advice:
    if not unseen:
        raise InputError("No tile is left to draw, so there is nothing to advise on.")
    judged = (*books, *([] if in_hand is None else [in_hand]))
    sample = _sample("".join(sorted(unseen)), _shared_index(judged), seed)
    scores = sample.scores
    means, errors = sample.mean(scores), sample.standard_error(scores)
    no_word = sample.mean((sample.best == NO_WORD).astype(float))
    rows = [
        BookAdvice(
            book.name,
            round(float(means[n]), 4),
            None if in_hand is None else round(float(means[n] - means[-1]), 4) + 0.0,
            round(float(no_word[n]), 6),
            spellable_qz(book, unseen),
            round(float(errors[n]), 4),
            book.title,
        )
        for n, book in enumerate(books)
    ]
    ranking = tuple(sorted(rows, key=lambda row: (-row.expected_score, row.book)))
    # The books saw the same draws, so their difference is far surer than either score.
    doubt = 2 * sample.standard_error(scores - scores[:, -1:])[rows.index(ranking[0])]
    choice, sentence = _conclusion(ranking[0], in_hand, float(doubt))
    if no_word.min() == 1:
        sentence = "Those tiles spell no word in any of these books."
    if extra := without(unseen, FULL_BAG):
        surplus = listed(dict.fromkeys("blanks" if t == BLANK else f"{t}s" for t in extra), "and")
        sentence = f"No set holds those tiles: there are too many {surplus}. {sentence}"
    return Advice(ranking, choice, sentence, sample.exact)


def spellable_qz(book: Lexicon, tiles: str) -> int:
    """How many of the book's Q and Z words the tiles can spell."""
    return sum(can_spell(word, tiles) for word in book.derived(_qz_words))


def _conclusion(top: BookAdvice, in_hand: Lexicon | None, doubt: float) -> tuple[str, str]:
    if in_hand is None or top.gain is None:
        points = f"{top.expected_score:.1f} points"
        return top.book, f"Choose {top.title}: its best word on the next draw averages {points}."
    if top.gain > doubt:
        return top.book, (
            f"Switch to {top.title}: it averages {top.gain:.2f} points more than "
            f"{in_hand.title} on the next draw."
        )
    if top.gain > 0:
        return in_hand.name, f"Keep {in_hand.title}: {top.title} is too close to call."
    return in_hand.name, f"Keep {in_hand.title}: no other book does better on the next draw."


def _sample(unseen: str, index: SharedIndex, seed: int) -> _Sample:
    """Draw until every book's mean is sure, or try every rack once that is no more work."""
    generator = random.Random(seed)
    drawn: Counter[str] = Counter()
    best: NDArray[np.int16] | None = None
    draws = _FIRST_DRAWS
    while count_racks(unseen) > 2 * draws:
        known = len(drawn)
        drawn.update(random_racks(unseen, draws - drawn.total(), generator))
        fresh = index.best_scores(list(drawn)[known:])
        best = fresh if best is None else np.vstack([best, fresh])
        sample = _Sample(best, np.array(list(drawn.values()), float), exact=False)
        sure = sample.standard_error(sample.scores) <= _RELATIVE_ERROR * sample.mean(sample.scores)
        if sure.all() or draws >= _MOST_DRAWS:
            return sample
        draws *= 2
    racks, ways = zip(*every_rack(unseen), strict=True)
    return _Sample(index.best_scores(racks), np.array(ways, float), exact=True)


@lru_cache(maxsize=8)
def _shared_index(books: tuple[Lexicon, ...]) -> SharedIndex:
    return SharedIndex(books)


def _qz_words(lexicon: Lexicon) -> list[str]:
    return [word for word in lexicon if "Q" in word or "Z" in word]
