"""The two numbers that listings show for every book of the shelf."""

from collections.abc import Collection
from itertools import filterfalse
from typing import NamedTuple

USUAL_LETTERS = frozenset("QZ")


class Figures(NamedTuple):
    vocabulary: int
    matching: int
    """How many of its playable words hold any of the letters that were asked about."""


def figures_of(words: Collection[str], letters: frozenset[str]) -> Figures:
    return Figures(len(words), len(list(filterfalse(letters.isdisjoint, words))))
