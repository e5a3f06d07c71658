"""Sets of words of one length, as the bits of Python integers."""

from collections import defaultdict
from functools import lru_cache, reduce
from operator import and_, or_

from literary_scrabble.board.squares import EMPTY
from literary_scrabble.words.lexicon import Lexicon
from literary_scrabble.words.tiles import ALPHABET, LONGEST_WORD, RACK_SIZE

_FEW = 24
_REMEMBERED = 4096
_NO_WORDS = [0] * (LONGEST_WORD + RACK_SIZE)  # Pads a tally, for counts that no word reaches.
_ONE_FOR = {letter: (b"0" * ord(letter) + b"1").ljust(256, b"0") for letter in ALPHABET}


class _Place(dict[str, int]):
    """For one place in the words, the set that has each letter there. Each is built on demand."""

    def __init__(self, letters: bytes) -> None:
        self._digits = letters[::-1]

    def __missing__(self, letter: str) -> int:
        bits = self[letter] = int(b"0" + self._digits.translate(_ONE_FOR[letter]), 2)
        return bits


class WordBits:
    """The words of one length. Bit `n` of a set stands for `words[n]`."""

    def __init__(self, words: list[str], length: int) -> None:
        self.words = words
        self.everything = (1 << len(words)) - 1
        letters = "".join(words).encode()
        self.at = [_Place(letters[place::length]) for place in range(length)]
        self._copies: dict[str, list[int]] = {}

    def with_copies(self, letter: str) -> list[int]:
        """For each `n`, the words with at least `n` of the letter."""
        if letter not in self._copies:
            self._copies[letter] = self.tally([place[letter] for place in self.at])
        return self._copies[letter]

    def tally(self, sets: list[int]) -> list[int]:
        """For each `n`, the words that are in at least `n` of the sets."""
        at_least = [self.everything]
        for seen, bits in enumerate(filter(None, sets)):
            at_least.append(at_least[seen] & bits)
            for n in range(seen, 0, -1):
                at_least[n] |= at_least[n - 1] & bits
        return at_least + _NO_WORDS

    def members(self, bits: int) -> list[str]:
        words = self.words
        found: list[str] = []
        for _ in range(_FEW):
            top = bits.bit_length() - 1
            if top < 0:
                return found
            found.append(words[top])
            bits ^= 1 << top
        # Peeling copies the integer for each member, so the rest is read once, as text.
        digits = f"{bits:b}"
        top, place = len(digits) - 1, digits.find("1")
        while place >= 0:
            found.append(words[top - place])
            place = digits.find("1", place + 1)
        return found


class WordIndex:
    """A lexicon's words by length. Most of a board outlasts a turn, so recent sets are kept."""

    def __init__(self, lexicon: Lexicon) -> None:
        grouped = defaultdict(list)
        for word in lexicon:
            grouped[len(word)].append(word)
        self.by_length = [WordBits(grouped[length], length) for length in range(LONGEST_WORD + 1)]
        self.matching = lru_cache(_REMEMBERED)(self._matching)
        self.any_of = lru_cache(_REMEMBERED)(self._any_of)

    def _matching(self, pattern: str) -> int:
        """The words that match a pattern such as `..A.`."""
        words = self.by_length[len(pattern)]
        places = zip(words.at, pattern.upper(), strict=True)
        sets = [place[letter] for place, letter in places if letter != EMPTY]
        return reduce(and_, sets) if sets else words.everything

    def _any_of(self, length: int, place: int, letters: str) -> int:
        """The words of this length with one of the letters in this place."""
        return reduce(or_, map(self.by_length[length].at[place].__getitem__, letters))
