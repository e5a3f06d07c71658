"""What one rack can make of a pattern such as `..A.`, wherever on the board that occurs."""

from literary_scrabble.board.squares import EMPTY
from literary_scrabble.board.word_bits import bits_by_length
from literary_scrabble.words.lexicon import Lexicon
from literary_scrabble.words.tiles import ALPHABET, BLANK, numbered_tiles, tile_values, without

Spelling = tuple[str, bytes, str]
"""A word with lower case for blanks, the value of each of its tiles, and the leave."""


class Fitter:
    """Answers for one rack and lexicon. Patterns recur, so each answer is kept for the search."""

    def __init__(self, rack: str, lexicon: Lexicon) -> None:
        self.rack = "".join(sorted(rack))
        self.by_length = lexicon.derived(bits_by_length)
        self._word_set = lexicon.word_set
        self._blanks = rack.count(BLANK)
        self._numbered = numbered_tiles(rack)
        self._letters = ALPHABET if self._blanks else "".join(sorted(set(rack)))
        self._fitting: dict[str, int] = {}
        self._affordable: dict[tuple[int, int, str], int] = {}
        self._any_of: dict[tuple[int, int, str], int] = {}
        self._spellings: dict[tuple[str, str], list[Spelling]] = {}

    def letters_between(self, before: str, after: str) -> str:
        """The letters that the rack can put between the two to make a word."""
        return "".join([c for c in self._letters if before + c + after in self._word_set])

    def fitting(self, pattern: str) -> int:
        """The words that match the pattern, with tiles of the rack on its empty squares."""
        bits = self._fitting.get(pattern)
        if bits is None:
            bits = self._fitting[pattern] = self._fit(pattern.upper())
        return bits

    def any_of(self, length: int, place: int, letters: str) -> int:
        """The words with one of the letters in this place."""
        bits = self._any_of.get((length, place, letters))
        if bits is None:
            bits, at = 0, self.by_length[length].at
            for letter in letters:
                bits |= at(place, letter)
            self._any_of[length, place, letters] = bits
        return bits

    def spellings(self, pattern: str, word: str) -> list[Spelling]:
        """Each way in which the rack can lay a fitting word: one for each placing of blanks."""
        found = self._spellings.get((pattern, word))
        if found is None:
            leaves = self._leaves(pattern, word)
            found = [(text, tile_values(text), leave) for text, leave in leaves.items()]
            self._spellings[pattern, word] = found
        return found

    def _fit(self, pattern: str) -> int:
        words = self.by_length[len(pattern)]
        fixed = pattern.replace(EMPTY, "")
        bits, place = words.everything, -1
        for letter in fixed:
            place = pattern.index(letter, place + 1)
            bits &= words.at(place, letter)
            if not bits:
                return 0
        # A word uses the rack's second E if it has two more than the board supplies. So board
        # letters that the rack lacks change nothing, and most patterns share an answer.
        shared = "".join([letter for letter in fixed if letter in self.rack])
        key = (len(pattern), len(fixed), shared)
        if key not in self._affordable:
            used = [words.with_copies(tile, n + shared.count(tile)) for tile, n in self._numbered]
            needed = len(pattern) - len(fixed) - self._blanks
            self._affordable[key] = words.in_at_least(needed, used)
        return bits & self._affordable[key]

    def _leaves(self, pattern: str, word: str) -> dict[str, str]:
        leave, missing, places = self.rack, "", []
        for place, square in enumerate(pattern):
            if square == EMPTY:
                places.append(place)
                if word[place] in leave:
                    leave = leave.replace(word[place], "", 1)
                else:
                    missing += word[place]
            elif square.islower():
                word = word[:place] + square + word[place + 1 :]
        if not self._blanks:
            return {word: leave}
        texts = [word]
        for letter in missing:
            texts = [_blanked(text, i) for text in texts for i in places if text[i] == letter]
        leaves = latest = dict.fromkeys(texts, leave[len(missing) :])  # Blanks sort first.
        # A spare blank may stand in for any real tile, which then stays on the rack.
        for _ in range(self._blanks - len(missing)):
            latest = {
                _blanked(text, i): without(kept + text[i], BLANK)
                for text, kept in latest.items()
                for i in places
                if text[i].isupper()
            }
            leaves = leaves | latest
        return leaves


def _blanked(text: str, place: int) -> str:
    return text[:place] + text[place].lower() + text[place + 1 :]
