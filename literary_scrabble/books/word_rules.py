"""Which of a book's words may be played: the dictionary, the rule set and the house rules."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import TypedDict

from literary_scrabble.books.book import Book, FileBook
from literary_scrabble.books.rule_sets import RuleSet as RuleSet
from literary_scrabble.errors import InputError, ReadError
from literary_scrabble.files.locations import bundled
from literary_scrabble.files.reading import FilePath
from literary_scrabble.files.wordlists import read_wordlist
from literary_scrabble.folding import fold
from literary_scrabble.words.lexicon import Lexicon, merged, playable_forms

WordList = FilePath | Iterable[str]
"""The path of a word list, or the words themselves."""

_LONGEST_CLUB_WORD = 3


class HouseOptions(TypedDict, total=False):
    """The keywords of `load_lexicon` that every function with a `dictionary` also accepts."""

    rules: str
    allow: WordList
    deny: WordList
    family: bool


@cache
def sowpods() -> Lexicon:
    words = bundled("sowpods", "sowpods.txt").read_text(encoding="ascii").split()
    return Lexicon.from_sorted(words, "SOWPODS", "SOWPODS", {})


@cache
def family_denied() -> frozenset[str]:
    _about, words = Path(__file__).with_name("family.txt").read_text("ascii").split("\n\n")
    return frozenset(words.split())


@dataclass(frozen=True)
class WordRules:
    """Everything but the book that decides whether a word may be played."""

    custom_dictionary: Lexicon | None = None
    rule_set: RuleSet = RuleSet.STRICT
    allowed: frozenset[str] = frozenset()
    denied: frozenset[str] = frozenset()

    @classmethod
    def load(
        cls,
        dictionary: WordList | None = None,
        rules: str = RuleSet.STRICT,
        allow: WordList = (),
        deny: WordList = (),
        family: bool = False,
    ) -> "WordRules":
        if rules not in tuple(RuleSet):
            raise InputError(f"The rules are strict or club, not {rules!r}.")
        denied = _house_words(deny) | (family_denied() if family else frozenset())
        return cls(_dictionary(dictionary), RuleSet(rules), _house_words(allow) - denied, denied)

    @property
    def dictionary(self) -> Lexicon:
        return sowpods() if self.custom_dictionary is None else self.custom_dictionary

    def under(self, rule_set: RuleSet) -> "WordRules":
        return replace(self, rule_set=rule_set)

    def lexicon(self, books: Sequence[Book] = ()) -> Lexicon:
        """The playable words of any of the books, or of the whole dictionary if there is none."""
        if not books:
            plain = not self.allowed and not self.denied
            return self.dictionary if plain else _whole_dictionary(self, self.dictionary.name)
        for book in books:
            self.require_playable(book)
        return self.lexicon_or_empty(books)

    def lexicon_or_empty(self, books: Sequence[Book]) -> Lexicon:
        if any(isinstance(book, FileBook) for book in books):
            return _of_books(self, tuple(books))  # Keeping it would keep the whole text.
        return _of_shelf_books(self, tuple(books))

    def hides(self, spelling: str) -> bool:
        """Whether a book's token is a denied word, has one as a part, or is coined from one."""
        if not self.denied:
            return False
        parts = re.findall("[A-Z]+", fold(spelling).upper())
        joined = "".join(parts)
        if not self.denied.isdisjoint([*parts, joined]):
            return True
        coined = [part for part in parts if not any(self.dictionary.among([part]))]
        return any(word in part for part in coined for word in self.denied if len(word) > 3)

    def require_playable(self, book: Book) -> None:
        words = book.tally.words
        if not any(self.dictionary.among(words)) and self.allowed.isdisjoint(words):
            origin = book.origin if isinstance(book, FileBook) else book.name
            raise ReadError(
                f"{origin} has no playable word: none of its words is in {self.dictionary.name}."
            )

    def applied_to(self, lexicon: Lexicon) -> Lexicon:
        """A ready-made lexicon under these rules. The defaults leave it as it is."""
        if self == DEFAULT_RULES:
            return lexicon
        words = lexicon.word_set
        if self.custom_dictionary is not None:
            words &= self.custom_dictionary.word_set
        return self.amended(words, lexicon.name, lexicon.title, dict(lexicon.counts))

    def amended(
        self, words: frozenset[str], name: str, title: str, counts: Mapping[str, int]
    ) -> Lexicon:
        """The words with those that the rules add, less those that they deny."""
        if self.rule_set is RuleSet.CLUB:
            words |= self.dictionary.derived(_club_words)
        return Lexicon.from_sorted(
            sorted((words | self.allowed) - self.denied), name, title, counts
        )


DEFAULT_RULES = WordRules()


@lru_cache(maxsize=4)
def _whole_dictionary(rules: WordRules, name: str) -> Lexicon:
    added = rules.allowed and rules.allowed - rules.dictionary.word_set
    words = [word for word in rules.dictionary if word not in rules.denied]
    return Lexicon.from_sorted(sorted([*words, *added]), name, name, {})


def _of_books(rules: WordRules, books: tuple[Book, ...]) -> Lexicon:
    def playable(book: Book) -> Lexicon:
        counts = book.tally.words
        known = frozenset(rules.dictionary.among(counts))
        return rules.amended(known, book.name, book.title, counts)

    return merged([playable(book) for book in dict.fromkeys(books)])


_of_shelf_books = lru_cache(maxsize=128)(_of_books)


def _club_words(dictionary: Lexicon) -> frozenset[str]:
    return frozenset(word for word in dictionary if len(word) <= _LONGEST_CLUB_WORD)


def _dictionary(words: WordList | None) -> Lexicon | None:
    if words is None or isinstance(words, Lexicon):
        return words
    if not isinstance(words, str | os.PathLike):
        return Lexicon(words, "the dictionary")
    dictionary = Lexicon(read_wordlist(words), Path(words).name)
    if not dictionary:
        raise ReadError(f"Cannot read {words}: the word list has no word of 2 to 15 letters.")
    return dictionary


def _house_words(words: WordList | None) -> frozenset[str]:
    if isinstance(words, str | os.PathLike):
        words = read_wordlist(words, may_be_empty=True)
    return frozenset(playable_forms(words or ()))
