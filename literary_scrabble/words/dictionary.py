"""A word list as a sorted array, for the rack-plus-board-letter mode."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import islice

from literary_scrabble.errors import InputError
from literary_scrabble.files.reading import FilePath
from literary_scrabble.files.wordlists import read_wordlist
from literary_scrabble.folding import fold
from literary_scrabble.words.lexicon import Lexicon


class Dictionary:
    """The first `count` places of `array` hold the words, in upper case and in order."""

    def __init__(self, size: int) -> None:
        if not isinstance(size, int) or size < 0:
            raise InputError(f"A dictionary's size must be 0 or more, not {size!r}.")
        self.array = [""] * size
        self.count = 0

    @classmethod
    def from_lexicon(cls, lexicon: Lexicon) -> "Dictionary":
        dictionary = cls(len(lexicon))
        dictionary._store(lexicon.words)
        return dictionary

    def fill(self, filename: FilePath, num: int | None = None) -> None:
        """Merge in the first `num` words of a file, or all of them."""
        if num is not None and num < 0:
            raise InputError(f"The number of words to read must be 0 or more, not {num}.")
        merged = dict.fromkeys([*self, *read_wordlist(filename)[:num]])
        self._store(sorted(merged))

    def search(self, word: str) -> bool:
        """Whether the word is held, in any letter case."""
        return self._search(fold(word).strip().upper(), 0, self.count)

    def has_prefix(self, prefix: str) -> bool:
        """Whether any word starts with these upper-case letters."""
        place = bisect_left(self.array, prefix, 0, self.count)
        return place < self.count and self.array[place].startswith(prefix)

    def _search(self, word: str, low: int, high: int) -> bool:
        if low >= high:
            return False
        middle = (low + high) // 2
        if word < self.array[middle]:
            return self._search(word, low, middle)
        return word == self.array[middle] or self._search(word, middle + 1, high)

    def _store(self, words: Iterable[str]) -> None:
        ordered = list(words)
        self.count = len(ordered)
        self.array[: self.count] = ordered  # Enlarges the array if it is too small.

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.search(word)

    def __iter__(self) -> Iterator[str]:
        return islice(self.array, self.count)

    def __len__(self) -> int:
        return self.count
