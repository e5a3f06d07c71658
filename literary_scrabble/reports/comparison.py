"""The figures that compare books, as DataFrames."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from math import exp, lgamma

import numpy as np
import pandas as pd

from literary_scrabble.books.word_rules import WordRules
from literary_scrabble.bots.playability import measure_playability
from literary_scrabble.files.rows import Row
from literary_scrabble.parallel import Progress
from literary_scrabble.words.draws import random_racks
from literary_scrabble.words.lexicon import Lexicon
from literary_scrabble.words.shared_index import SharedIndex, membership
from literary_scrabble.words.tiles import FULL_BAG, LONGEST_WORD, SHORTEST_WORD, face_value

FIXED_TOKENS = 20_000
RACKS = 1000
_RACK_SEED = 1865

COLUMNS = {
    "book": "Its shelf name, or its file's stem.",
    "title": "Its title, where known.",
    "tokens": "The running words of its text, playable or not.",
    "vocabulary": "Its distinct playable words.",
    "qz": "Those with a Q or a Z.",
    "qz_share": "Their share of the vocabulary.",
    "q_without_u": "Those with a Q and no U anywhere.",
    "two_letter": "Those of two letters.",
    "seven_eight_letter": "Those of seven or eight letters, which can empty a rack.",
    "top_word": "The word of highest face value; the first from A to Z if several tie.",
    "top_score": "Its face value.",
    "unique": "The playable words that no other compared book has.",
    "vocabulary_20k": (
        f"The playable words to expect among {FIXED_TOKENS:,} of its tokens drawn at random. "
        "Empty for a shorter book."
    ),
    "mean_best": (
        f"The mean score of the best word over the same {RACKS:,} seven-tile racks, "
        "0 where there is none."
    ),
}
PLAYABILITY = {
    "played_out_share": "The share of games between greedy bots that ended with a player out.",
    "mean_score": "A bot's mean final score in those games.",
    "bingos": "Seven-tile plays a game, by both bots together.",
    "from_book_share": "The share of their plays that formed only words of the book.",
}


class Comparison:
    """Some books, and a matrix of which of them holds each word."""

    def __init__(self, lexicons: Sequence[Lexicon], rules: WordRules) -> None:
        self.lexicons, self.rules = lexicons, rules
        self.names = pd.Index([lexicon.name for lexicon in lexicons], name="book")
        self._union, self._holds = membership([lexicon.words for lexicon in lexicons])
        self._words = pd.Series(self._union, dtype="string")
        self._lengths = self._words.str.len()

    @cached_property
    def table(self) -> pd.DataFrame:
        """A row for each book, with the columns of `COLUMNS`."""
        words, books = self._words, self.lexicons
        vocabulary, qz = self._holds.sum(axis=0), self._count(words.str.contains("[QZ]"))
        top_words = self._top_words()
        racks = random_racks(FULL_BAG, RACKS, random.Random(_RACK_SEED))
        columns = {
            "book": self.names,
            "title": [book.title for book in books],
            "tokens": pd.array([sum(book.counts.values()) or None for book in books], "Int64"),
            "vocabulary": vocabulary,
            "qz": qz,
            "qz_share": qz / np.maximum(vocabulary, 1),
            "q_without_u": self._count(words.str.contains("Q") & ~words.str.contains("U")),
            "two_letter": self._count(self._lengths == 2),
            "seven_eight_letter": self._count(self._lengths.between(7, 8)),
            "top_word": top_words,
            "top_score": [face_value(word or "") for word in top_words],
            "unique": self._count(pd.Series(self._holds.sum(axis=1) == 1)),
            "vocabulary_20k": pd.array([expected_vocabulary(book) for book in books], "Int64"),
            "mean_best": SharedIndex(books).best_scores(racks).clip(min=0).mean(axis=0),
        }
        return pd.DataFrame(columns)

    @property
    def rows(self) -> list[Row]:
        """The table in Python's own types, with `None` for an empty cell."""
        return list(self.table.astype(object).where(self.table.notna(), None).to_numpy().tolist())

    def add_playability(self, games: int, seed: int, jobs: int, progress: Progress) -> None:
        """Let bots play each book, and give the table the columns of `PLAYABILITY`."""
        results = measure_playability(
            self.lexicons, self.rules, games, seed=seed, jobs=jobs, progress=progress
        )
        self.table = self.table.join(pd.DataFrame(results))

    def sort(self, column: str, *, reverse: bool = False) -> None:
        """Order the table: numbers from the highest, text from A to Z, and empty cells last."""
        numeric = pd.api.types.is_numeric_dtype(self.table[column])
        key = None if numeric else lambda text: text.str.casefold()
        self.table = self.table.sort_values(
            column, ascending=numeric == reverse, kind="stable", key=key
        )

    @property
    def titles(self) -> "pd.Series[str]":
        """Each row's title, or its name where editions share a title."""
        titles = self.table["title"]
        return titles.mask(titles.duplicated(keep=False), self.table["book"])

    @cached_property
    def lengths(self) -> pd.DataFrame:
        """How many words of each length each book has."""
        lengths = range(SHORTEST_WORD, LONGEST_WORD + 1)
        return pd.DataFrame({n: self._count(self._lengths == n) for n in lengths}, self.names)

    @cached_property
    def shared(self) -> pd.DataFrame:
        """How many words each pair of books has in common."""
        holds = self._holds.astype(np.float32)  # Exact at this size, and far quicker to multiply.
        return pd.DataFrame((holds.T @ holds).astype(int), self.names, self.names.rename("other"))

    @property
    def overlap(self) -> pd.DataFrame:
        """For each pair, the words in both as a share of the words in either."""
        sizes = np.diag(self.shared)
        either = np.add.outer(sizes, sizes) - self.shared.to_numpy()
        return self.shared.div(np.maximum(either, 1))

    def _count(self, chosen: "pd.Series[bool]") -> "np.typing.NDArray[np.int64]":
        return np.asarray(self._holds[chosen.to_numpy(dtype=bool)].sum(axis=0))

    def _top_words(self) -> list[str | None]:
        scores = np.array([face_value(word) for word in self._union])
        return [
            self._union[(scores * held).argmax()] if held.any() else None for held in self._holds.T
        ]


def expected_vocabulary(book: Lexicon, sample: int = FIXED_TOKENS) -> int | None:
    """The playable words in a random sample of the book's tokens, on average (rarefaction)."""
    counts = book.counts
    tokens = sum(counts.values())
    if tokens < sample:
        return None

    def chance_missed(occurrences: int) -> float:
        others = tokens - occurrences
        if others < sample:
            return 0.0
        ways = lgamma(others + 1) - lgamma(others - sample + 1)
        return exp(ways - lgamma(tokens + 1) + lgamma(tokens - sample + 1))

    frequencies = Counter(counts.get(word, 0) for word in book)
    return round(sum(words * (1 - chance_missed(times)) for times, words in frequencies.items()))
