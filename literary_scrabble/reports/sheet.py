"""A crib sheet: a book's most useful words, on at most two printed pages."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import accumulate

from literary_scrabble.books.word_rules import WordRules
from literary_scrabble.reports.pages import render
from literary_scrabble.words.draws import chance_on_rack
from literary_scrabble.words.lexicon import Lexicon
from literary_scrabble.words.tiles import RACK_SIZE, VOWELS, face_value

# In letters, with each word's gap. Found by printing the fullest sheets on A4 and on US Letter.
_ROOM = 7600


def _vowels(word: str) -> int:
    return sum(letter in VOWELS for letter in word)


def _is_vowel_heavy(word: str) -> bool:
    return 4 <= len(word) <= RACK_SIZE + 1 and _vowels(word) > len(word) / 2


def _is_vowel_light(word: str) -> bool:
    return 3 <= len(word) <= RACK_SIZE and _vowels(word) <= (len(word) >= 5)


def _holding(letter: str) -> Callable[[str], bool]:
    return lambda word: letter in word


def _likely_points(word: str) -> float:
    return chance_on_rack(word) * face_value(word)


@dataclass
class Section:
    heading: str
    belongs: Callable[[str], bool]
    claim: float
    """Its part of the room, when there is not enough for all."""
    scored: bool = False
    usefulness: Callable[[str], float] = _likely_points
    words: list[str] = field(default_factory=list)
    available: int = 0

    def width(self, word: str) -> float:
        return len(word) + (2.2 if self.scored else 1.2)


def sheet_sections(book: Lexicon) -> list[Section]:
    sections = [
        Section("Two letters", lambda word: len(word) == 2, 9),
        Section("Three letters", lambda word: len(word) == 3, 6),
        *(Section(f"With {letter}", _holding(letter), 1.3, scored=True) for letter in "JQXZ"),
        Section("Too many vowels", _is_vowel_heavy, 1.2),
        Section("Too few vowels", _is_vowel_light, 1.2),
        Section(
            "Likeliest seven-letter words", lambda word: len(word) == 7, 2, False, chance_on_rack
        ),
    ]
    for section in sections:
        section.words = sorted(filter(section.belongs, book), key=section.usefulness, reverse=True)
        section.available = len(section.words)
    # Those that need least go first, and leave what they do not use to the rest.
    room, claims = float(_ROOM), sum(section.claim for section in sections)
    for section in sorted(sections, key=lambda s: sum(map(s.width, s.words)) / s.claim):
        allowance = room * section.claim / claims
        widths = accumulate(map(section.width, section.words))
        section.words = sorted(section.words[: sum(width <= allowance for width in widths)])
        room -= sum(map(section.width, section.words))
        claims -= section.claim
    return sections


def sheet_page(book: Lexicon, rules: WordRules) -> str:
    return render("sheet.html", rules, book=book, sections=sheet_sections(book), score=face_value)
