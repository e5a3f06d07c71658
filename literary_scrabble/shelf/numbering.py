"""Keeping namesakes apart."""

from collections.abc import Callable
from itertools import chain, count


def first_free(wanted: str, is_taken: Callable[[str], bool], joiner: str = "-") -> str:
    """The name itself, or else the first of emma-2, emma-3 and so on that is not taken."""
    names = chain([wanted], (f"{wanted}{joiner}{number}" for number in count(2)))
    return next(name for name in names if not is_taken(name))
