"""The notes in which a game record carries its rules, its books and each switch."""

import re
import warnings
from collections.abc import Iterable

from literary_scrabble.books.rules import RuleSet, WordRules
from literary_scrabble.books.shelf import book_named
from literary_scrabble.errors import LiteraryScrabbleWarning
from literary_scrabble.words.lexicon import Lexicon

_PREFIX = "Literary Scrabble:"
_RULES = re.compile(rf"{_PREFIX} (strict|club) rules")
_BOOK = re.compile(rf"{_PREFIX} (\S+) (?:plays|switches to) (.+)")


def rules_note(rule_set: RuleSet) -> str:
    return f"{_PREFIX} {rule_set} rules"


def book_note(nickname: str, book: str) -> str:
    return f"{_PREFIX} {nickname} plays {book}"


def switch_note(nickname: str, book: str) -> str:
    return f"{_PREFIX} {nickname} switches to {book}"


class NotedBooks:
    """Each player's words, as far as the notes have been read. With no note, the dictionary."""

    def __init__(self, rules: WordRules) -> None:
        self._rules = rules
        self._books: dict[str, str] = {}

    def read(self, notes: Iterable[str]) -> None:
        for note in notes:
            if rules := _RULES.fullmatch(note):
                self._rules = self._rules.under(RuleSet(rules[1]))
            elif book := _BOOK.fullmatch(note):
                self._books[book[1]] = book[2]

    def lexicon(self, nickname: str) -> Lexicon:
        if nickname not in self._books:
            return self._rules.lexicon()
        name = self._books[nickname]
        # Only shelf names are followed: a record must not make us open a path.
        books = [book for part in name.split("+") if (book := book_named(part))]
        if len(books) == len(name.split("+")):
            return self._rules.lexicon(books)
        if name != self._rules.dictionary.name:
            warnings.warn(
                f"The game's book {name} is not on the shelf, so its plays are judged by the "
                "dictionary alone. Name the book with --book.",
                LiteraryScrabbleWarning,
                stacklevel=2,
            )
        return self._rules.lexicon()
