"""Seven tiles and an eighth letter on the board."""

from collections.abc import Mapping
from typing import NamedTuple

from literary_scrabble.errors import InputError
from literary_scrabble.words.tiles import BLANK, parse_letters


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


def with_board_letter(scores: Mapping[str, int], letter: str) -> list[RackWord]:
    """The words of a rack and the letter, marked by whether they use the letter."""
    top = max((score for word, score in scores.items() if letter in word), default=None)
    return [
        RackWord(word, score, letter in word, letter in word and score == top)
        for word, score in scores.items()
    ]
