"""Settling a challenge."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from literary_scrabble.books.book import Book
from literary_scrabble.books.near_forms import near_forms
from literary_scrabble.books.vocabulary import joined_spelling
from literary_scrabble.books.word_rules import rules_of
from literary_scrabble.errors import ReadError, warn
from literary_scrabble.text.quotations import Quotation, find_quotation
from literary_scrabble.words.lexicon import Lexicon
from literary_scrabble.words.tiles import parse_word

_MOST_BOOKS_NAMED = 5


class Reason(StrEnum):
    OK = "ok"
    NOT_IN_DICTIONARY = "not-in-dictionary"
    NOT_IN_BOOK = "not-in-book"
    DENIED = "denied"


@dataclass(frozen=True)
class Verdict:
    word: str
    reason: Reason
    explanation: str
    """The ruling as a sentence that names the book."""
    occurrences: int = 0
    quotation: Quotation | None = None
    near: tuple[str, ...] = ()
    """Playable forms of the word: WALKED for WALKS."""
    spelled: tuple[str, ...] = ()
    """How the book prints it, if not as one plain word: to-day."""
    also_in: tuple[str, ...] = ()
    """Other books on the shelf that have it."""
    to_fetch: tuple[str, ...] = ()
    """The books whose missing text would supply the quotation."""

    @property
    def playable(self) -> bool:
        return self.reason is Reason.OK

    @property
    def quote(self) -> str | None:
        return self.quotation.text if self.quotation else None

    @property
    def advice(self) -> list[str]:
        """What to try instead, as sentences."""
        books = ", ".join(self.also_in[:_MOST_BOOKS_NAMED])
        if len(self.also_in) > _MOST_BOOKS_NAMED:
            books += f" and {len(self.also_in) - _MOST_BOOKS_NAMED:,} more"
        sentences = {
            "The book spells it {}.": " or ".join(self.spelled),
            "You could play {}.": ", ".join(self.near),
            "It is in {}.": books,
        }
        return [sentence.format(words) for sentence, words in sentences.items() if words]


class Judge:
    """Rules on words by a lexicon. `books_with` names the other books that have a word."""

    def __init__(self, lexicon: Lexicon, books_with: Callable[[str], tuple[str, ...]]) -> None:
        self.lexicon, self.books, self.rules = lexicon, lexicon.books, rules_of(lexicon)
        self._other_books = books_with

    def rule(self, typed: str) -> Verdict:
        word = parse_word(typed)
        reason = self._reason(word)
        occurrences = self.lexicon.counts.get(word, 0)
        explanation = self._explanation(word, reason, occurrences)
        if reason is Reason.DENIED:
            return Verdict(word, reason, explanation, occurrences)
        if reason is Reason.OK:
            quotation = self.quote(word)
            lacking = [b.name for b in self.books if word in b.tally.words and not b.has_text]
            to_fetch = () if quotation else tuple(lacking)
            return Verdict(word, reason, explanation, occurrences, quotation, to_fetch=to_fetch)
        return Verdict(
            word,
            reason,
            explanation,
            occurrences,
            near=tuple(near_forms(word, self.lexicon)),
            spelled=self._spellings(word),
            also_in=self._other_books(word) if reason is Reason.NOT_IN_BOOK else (),
        )

    def quote(self, word: str) -> Quotation | None:
        for book in self.books:
            text = self._texts.get(book) if word in book.tally.words else None
            if text and (quotation := find_quotation(text, word, self.rules.hides)):
                return quotation
        return None

    @cached_property
    def _texts(self) -> dict[Book, bytes | None]:
        texts = {}
        for book in self.books:
            try:
                texts[book] = book.text()
            except ReadError as error:  # The ruling stands without its quotation.
                warn(error)
        return texts

    def _reason(self, word: str) -> Reason:
        if word in self.lexicon.word_set:
            return Reason.OK
        if word in self.rules.denied:
            return Reason.DENIED
        known = any(self.rules.dictionary.among([word]))
        return Reason.NOT_IN_BOOK if known else Reason.NOT_IN_DICTIONARY

    def _explanation(self, word: str, reason: Reason, occurrences: int) -> str:
        title, dictionary = self.lexicon.title, self.rules.dictionary.name
        times = {1: "once", 2: "twice"}.get(occurrences, f"{occurrences:,} times")
        if reason is Reason.DENIED:
            return "The house rules deny it."
        if reason is Reason.NOT_IN_BOOK:
            return f"It is in {dictionary}, but not in {title}."
        if reason is Reason.NOT_IN_DICTIONARY:
            in_book = f", though {title} has it {times}" if occurrences else ""
            return f"It is not in {dictionary}{in_book}."
        if word in self.rules.allowed:
            return "The house rules allow it."
        if occurrences:
            return f"{title} has it {times}."
        if self.lexicon.counts:
            return f"It is not in {title}, but {self.rules.rule_set} rules allow every short word."
        return f"It is in {dictionary}. Only the dictionary was asked, no book."

    def _spellings(self, word: str) -> tuple[str, ...]:
        found = {
            spelling
            for book in self.books
            for spelling in book.tally.spellings
            if joined_spelling(spelling) == word and not self.rules.hides(spelling)
        }
        return tuple(sorted(found - {word.lower()}))
