"""The notes in which a game record carries its rules, its books and each switch."""

import re
from collections.abc import Iterable

from literary_scrabble.books.rule_sets import RuleSet
from literary_scrabble.books.word_rules import WordRules
from literary_scrabble.errors import warn
from literary_scrabble.shelf.contents import book_named
from literary_scrabble.words.lexicon import Lexicon, playable_forms

_PREFIX = "Literary Scrabble:"
_RULES = re.compile(rf"{_PREFIX} ({'|'.join(RuleSet)}) rules")
_ALLOWED = re.compile(rf"{_PREFIX} house rules allow ([A-Z ]+)")
_BOOK = re.compile(rf"{_PREFIX} (\S+) (?:plays|switches to) (.+)")


def rules_note(rule_set: RuleSet) -> str:
    return f"{_PREFIX} {rule_set} rules"


def allowed_note(words: Iterable[str]) -> str:
    return f"{_PREFIX} house rules allow {' '.join(sorted(words))}"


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
            elif allowed := _ALLOWED.fullmatch(note):
                words = frozenset(playable_forms(allowed[1].split())) - self._rules.denied
                old = self._rules
                words |= old.allowed
                self._rules = WordRules(old.custom_dictionary, old.rule_set, words, old.denied)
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
            warn(
                f"The game's book {name} is not on the shelf, so its plays are judged by the "
                "dictionary alone.",
                hint="Name the book with --book.",
            )
        return self._rules.lexicon()
