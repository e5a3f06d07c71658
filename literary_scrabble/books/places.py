"""A chapter as people name it, so that they can find the place in their own copy."""

import re
from collections.abc import Iterable

from literary_scrabble.text.chapters.numerals import NUMERAL, value_of

_OWN_NUMBER = rf"""
      chapter\ (?P<after_word>{NUMERAL}) [-.:—\ ]*      # "CHAPTER VII. "
    | (?P<alone>{NUMERAL}) (?: [-.:—] [-\ ]* | $ )      # "VII. ", but not the I of "I Am Born"
"""


def place_name(number: int, title: str) -> str:
    """The chapter's number, with whatever its heading adds to that, to go in a sentence.

    >>> place_name(7, "CHAPTER VII. A Mad Tea-Party"), place_name(19, "VOLUME II, CHAPTER I")
    ('chapter 7: A Mad Tea-Party', 'chapter 19 (VOLUME II, CHAPTER I)')
    """
    if number == 0:
        return "chapter 0, before the first chapter"
    own = re.match(_OWN_NUMBER, title, re.VERBOSE | re.IGNORECASE | re.ASCII)
    if title and not (own and value_of(own["after_word"] or own["alone"]) == number):
        return f"chapter {number} ({title.removesuffix('.')})"
    rest = title[own.end() :].removesuffix(".") if own else ""
    return f"chapter {number}: {rest}" if rest else f"chapter {number}"


def first_place(numbers: Iterable[int], title: str = "") -> str:
    """The first of some chapters. Chapter 0 may be only the contents, so the next is added."""
    first, *later = sorted(numbers)
    again = f", and next in chapter {later[0]}" if first == 0 and later else ""
    return place_name(first, title) + again
