"""Sets of words of one length, as the bits of Python integers."""

from collections import defaultdict
from collections.abc import Iterable

from literary_scrabble.words.lexicon import Lexicon
from literary_scrabble.words.tiles import LONGEST_WORD

_FEW = 24


class WordBits:
    """Bit `n` stands for `words[n]`. Each set is built when it is first asked for."""

    def __init__(self, words: list[str], length: int) -> None:
        self.words = words
        self.length = length
        self.everything = (1 << len(words)) - 1
        self._letters = "".join(words).encode()
        self._at: list[dict[str, int]] = [{} for _ in range(length)]
        self._copies: dict[str, list[int]] = {}

    def at(self, place: int, letter: str) -> int:
        """The words with this letter in this place."""
        bits = self._at[place].get(letter)
        if bits is None:
            ones = bytes(b"01"[byte == ord(letter)] for byte in range(256))
            column = self._letters[place :: self.length].translate(ones)
            bits = self._at[place][letter] = int(b"0" + column[::-1], 2)
        return bits

    def with_copies(self, letter: str, copies: int) -> int:
        """The words with at least this many of the letter."""
        if letter not in self._copies:
            levels = [self.everything] + [0] * self.length
            for place in range(self.length):
                for count in range(place + 1, 0, -1):
                    levels[count] |= levels[count - 1] & self.at(place, letter)
            self._copies[letter] = levels
        return self._copies[letter][copies] if copies <= self.length else 0

    def in_at_least(self, needed: int, sets: list[int]) -> int:
        """The words that are in at least `needed` of the sets."""
        if needed <= 0:
            return self.everything
        levels = [self.everything] + [0] * needed
        # A count that the remaining sets cannot raise to `needed` is not worth keeping up.
        lowest = needed - len(sets)
        for seen, bits in enumerate(sets, 1):
            for count in range(min(seen, needed), max(0, lowest + seen - 1), -1):
                levels[count] |= levels[count - 1] & bits
        return levels[needed]

    def members(self, bits: int) -> Iterable[str]:
        words, found = self.words, []
        if bits.bit_count() <= _FEW:
            while bits:
                top = bits.bit_length() - 1
                found.append(words[top])
                bits ^= 1 << top
            return found
        # Peeling copies the integer for each member, so for many it is read once, as text.
        digits = f"{bits:b}"
        top, place = len(digits) - 1, 0
        while place >= 0:
            found.append(words[top - place])
            place = digits.find("1", place + 1)
        return found


def bits_by_length(lexicon: Lexicon) -> list[WordBits]:
    grouped = defaultdict(list)
    for word in lexicon:
        grouped[len(word)].append(word)
    return [WordBits(grouped[length], length) for length in range(LONGEST_WORD + 1)]
