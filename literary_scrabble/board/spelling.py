"""The ways in which a rack can lay one word: one for each placing of its blanks."""

from functools import lru_cache

from literary_scrabble.words.tiles import BLANK, VALUES, without

Spelling = tuple[str, int, str]
"""A word with lower case for blanks, the points of the tiles laid, and the leave."""


def spellings(word: str, weights: list[tuple[int, int]], rack: str) -> list[Spelling]:
    """Each way to lay a word that the rack can lay.

    Args:
        word: The whole main word.
        weights: The places where tiles are laid, and how many times each tile counts.
        rack: The tiles, sorted, which puts the blanks first.
    """
    leave, points, too_few = rack, 0, ""
    for place, weight in weights:
        letter = word[place]
        if letter in leave:
            leave = leave.replace(letter, "", 1)
            points += weight * VALUES[letter]
        elif letter in rack:
            leave = leave[1:]
            points += weight * VALUES[letter]
            too_few += letter
        else:
            leave = leave[1:]
            word = word[:place] + letter.lower() + word[place + 1 :]
    found = [(word, points, leave)]
    if not too_few and BLANK not in leave:
        return found
    for letter in too_few:  # Any one of the letter's places can take the blank.
        found = [
            (_blanked(text, place), points - weight * VALUES[letter], leave)
            for text, points, _ in found
            for place, weight in weights
            if text[place] == letter
        ]
    latest = found
    for _ in range(leave.count(BLANK)):  # A spare blank can stand in for any real tile.
        latest = [
            (_blanked(text, place), points - weight * VALUES[tile], _less_a_blank(kept + tile))
            for text, points, kept in latest
            for place, weight in weights
            if (tile := text[place]).isupper()
        ]
        found = found + latest
    return list(dict.fromkeys(found))


def _blanked(text: str, place: int) -> str:
    return text[:place] + text[place].lower() + text[place + 1 :]


@lru_cache(1024)
def _less_a_blank(tiles: str) -> str:
    return without(tiles, BLANK)
