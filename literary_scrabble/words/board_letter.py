"""Seven tiles and an eighth letter on the board."""

from collections.abc import Iterator
from typing import NamedTuple

from literary_scrabble.errors import InputError
from literary_scrabble.words.dictionary import Dictionary
from literary_scrabble.words.tiles import ALPHABET, BLANK, SHORTEST_WORD, VALUES, parse_letters


class RackWord(NamedTuple):
    word: str
    score: int
    uses_board_letter: bool
    best: bool


def parse_board_letter(text: str) -> str:
    letter = parse_letters(text)
    if len(letter) != 1 or letter == BLANK:
        raise InputError(f"The board letter must be one letter from A to Z, not {text!r}.")
    return letter


def words_with_board_letter(rack: str, letter: str, dictionary: Dictionary) -> list[RackWord]:
    """Every word of the rack and the letter: best first, then A to Z."""
    scores = dict(_explore(dictionary, "", 0, rack + letter))
    top = max((score for word, score in scores.items() if letter in word), default=None)
    return [
        RackWord(word, score, letter in word, letter in word and score == top)
        for word, score in sorted(scores.items(), key=lambda entry: (-entry[1], entry[0]))
    ]


def _explore(
    dictionary: Dictionary, prefix: str, score: int, tiles: str
) -> Iterator[tuple[str, int]]:
    """The words that continue `prefix` with some of `tiles`, real ones before blanks."""
    if len(prefix) >= SHORTEST_WORD and dictionary.search(prefix):
        yield prefix, score
    for letter in ALPHABET if BLANK in tiles else dict.fromkeys(tiles):
        if dictionary.has_prefix(prefix + letter):
            tile = letter if letter in tiles else BLANK
            rest = tiles.replace(tile, "", 1)
            yield from _explore(dictionary, prefix + letter, score + VALUES[tile], rest)
