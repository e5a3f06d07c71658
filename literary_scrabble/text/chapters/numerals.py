"""The ways in which a book writes a chapter's number."""

import re

_CARDINALS = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth
    thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_LATIN = "primus secundus tertius quartus quintus"  # Old plays number their acts so.
_VALUES = {
    word: place * step + offset
    for words, step, offset in [
        (_CARDINALS, 1, 0),
        (_ORDINALS, 1, 0),
        (_LATIN, 1, 0),
        (_TENS, 10, 10),
        (_TENS.replace("y", "ieth"), 10, 10),
    ]
    for place, word in enumerate(words.split(), 1)
}
_ROMAN_VALUES = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}

NUMBER_WORD = "|".join(sorted(_VALUES, key=len, reverse=True))
NUMERAL = rf"""(?:
      \d{{1,4}} (?:st|nd|rd|th)?                                     # 12, 12th
    | [ivxlc]{{1,12}}                                                # XII
    | (?: one\ hundred\ (?:and\ )? )? (?:{NUMBER_WORD})              # Twelve, Twelfth
      (?: (?<=ty) [-‐‑\ ] (?:{NUMBER_WORD}) )?                       # Twenty-One
      (?: \ hundred )?                                               # One Hundred
    ) \b"""
"""A part of a verbose pattern that ignores case."""


def value_of(numeral: str) -> int:
    """The number that a match of `NUMERAL` stands for.

    >>> [value_of(numeral) for numeral in ("12", "XLIV", "Twenty-First", "one hundred and two")]
    [12, 44, 21, 102]
    """
    numeral = numeral.lower()
    if numeral[0].isdigit():
        return int(numeral.rstrip("stndrh"))
    if is_roman(numeral):
        digits = [_ROMAN_VALUES[letter] for letter in numeral]
        pairs = zip(digits, [*digits[1:], 0], strict=True)
        return sum(-digit if digit < following else digit for digit, following in pairs)
    words = re.findall("[a-z]+", numeral.replace("one hundred", "hundred"))
    return sum(100 if word == "hundred" else _VALUES.get(word, 0) for word in words)


def is_roman(numeral: str) -> bool:
    return set(numeral.lower()) <= _ROMAN_VALUES.keys()
