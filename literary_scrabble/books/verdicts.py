"""Settling a challenge."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum

from literary_scrabble.books.book import Book
from literary_scrabble.books.near_forms import near_forms
from literary_scrabble.books.places import first_place, place_name
from literary_scrabble.books.vocabulary import joined_spelling
from literary_scrabble.books.word_rules import accepted_words, rules_of
from literary_scrabble.errors import ReadError, warn
from literary_scrabble.text.chapters.outline import Outline
from literary_scrabble.text.quotations import Quotation, find_quotation, masked
from literary_scrabble.words.lexicon import Lexicon
from literary_scrabble.words.tiles import parse_word

_MOST_BOOKS_NAMED = 5


class Reason(StrEnum):
    """Why a word may be played or not."""

    OK = "ok"
    NOT_IN_DICTIONARY = "not-in-dictionary"
    NOT_IN_BOOK = "not-in-book"
    DENIED = "denied"
    ONLY_A_NAME = "only-a-name"
    ONLY_A_PART = "only-a-part"


@dataclass(frozen=True)
class Verdict:
    """The ruling on one word."""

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
    """The shelf names of other books that have it."""
    also_in_titles: tuple[str, ...] = ()
    to_fetch: tuple[str, ...] = ()
    """The books whose missing text would supply the quotation."""
    from_book: bool = False
    """Whether it counts as the book's. An inflection does, and a free short word does not."""
    point_a_tile: bool = False
    """Whether a play that forms it scores only a point a tile."""
    chapter: int | None = None
    """That of the quotation. Without one, the first that has the word, even outside a range."""
    chapter_title: str = ""
    """Its heading. Empty for a chapter outside the range, whose title could be a spoiler."""
    place: str = ""
    """Both as a phrase to show: "In chapter 7: A Mad Tea-Party"."""

    @property
    def playable(self) -> bool:
        return self.reason is Reason.OK

    @property
    def in_book(self) -> bool:
        """Whether the book prints the word, playable or not."""
        return self.occurrences > 0

    @property
    def ruling(self) -> str:
        """The answer in a few words, to follow "WALKS is"."""
        if self.point_a_tile:
            return "playable, for a point a tile"
        return "playable" if self.playable else "not playable"

    @property
    def quote(self) -> str | None:
        return self.quotation.text if self.quotation else None

    @property
    def advice(self) -> list[str]:
        """What to try instead, as sentences."""
        titles = self.also_in_titles or self.also_in
        books = ", ".join(titles[:_MOST_BOOKS_NAMED])
        if len(titles) > _MOST_BOOKS_NAMED:
            books += f" and {len(titles) - _MOST_BOOKS_NAMED:,} more"
        sentences = {
            "The book spells it {}.": " or ".join(self.spelled),
            "You could play {}.": ", ".join(self.near),
            "It is in {}.": books,
        }
        return [sentence.format(words) for sentence, words in sentences.items() if words]


class Judge:
    """Rules on words by a lexicon. `books_with` finds the shelf's books that have a word."""

    def __init__(self, lexicon: Lexicon, books_with: Callable[[str], Sequence[Book]]) -> None:
        self.lexicon, self.rules = lexicon, rules_of(lexicon)
        self.books = [member for book in lexicon.books for member in book.members]
        self._books_with = books_with

    def rule(self, typed: str) -> Verdict:
        word = parse_word(typed)
        reason, explanation = self._by_the_book(word)
        verdict = Verdict(word, reason, explanation, self.lexicon.counts.get(word, 0))
        if reason is Reason.DENIED:
            return verdict
        if not verdict.in_book and word not in self.lexicon.inflected:
            verdict = self._outside_range(verdict)
        if reason is Reason.OK:
            return self._quoted(replace(verdict, from_book=self.lexicon.from_book(word)))
        verdict = self._with_advice(self._placed_first(verdict, word))
        if reason is not Reason.NOT_IN_DICTIONARY and word in accepted_words(self.lexicon):
            return replace(verdict, reason=Reason.OK, point_a_tile=True)
        return verdict

    def _by_the_book(self, word: str) -> tuple[Reason, str]:
        """The ruling and its explanation, before any point a tile is thought of."""
        title, dictionary = self.lexicon.title, self.rules.dictionary.name
        occurrences = self.lexicon.counts.get(word, 0)
        times = {1: "once", 2: "twice"}.get(occurrences, f"{occurrences:,} times")
        if word in self.lexicon.word_set:
            return Reason.OK, self._why_playable(word, times)
        if word in self.rules.denied:
            return Reason.DENIED, "The house rules deny it."
        if not any(self.rules.dictionary.among([word])):
            in_book = f", though {title} has it {times}" if occurrences else ""
            return Reason.NOT_IN_DICTIONARY, f"It is not in {dictionary}{in_book}."
        if dropped := self._dropped(word):
            return dropped[0], f"{dropped[1]}."
        return Reason.NOT_IN_BOOK, f"It is in {dictionary}, but not in {title}."

    def _why_playable(self, word: str, times: str) -> str:
        lexicon, rules = self.lexicon, self.rules
        if word in rules.allowed:
            return "The house rules allow it."
        if word in lexicon.inflected:
            return f"It is a form of {lexicon.inflected[word]}, which is in {lexicon.title}."
        if word in lexicon.extras:
            _, lack = self._dropped(word) or (None, f"It is not in {lexicon.title}")
            return f"{lack}, but {rules.rule_set} rules allow every short word."
        if word in lexicon.counts:
            return f"{lexicon.title} has it {times}."
        if lexicon.counts or lexicon.name != rules.dictionary.name:
            return "It is in the list of words that was given."
        return f"It is in {rules.dictionary.name}. Only the dictionary was asked, no book."

    def _dropped(self, word: str) -> tuple[Reason, str] | None:
        """Why the house rules drop a word that the book prints, if they do."""
        rules, has_it = self.rules, f"{self.lexicon.title} has it only as"
        if word not in self.lexicon.counts:
            return None
        # A saved game may have lost its book. Its options then say which rule it must have been.
        as_part = (
            any(word in book.usage.parts for book in self.books) if rules.whole_words else False
        )
        if as_part or (rules.whole_words and rules.names):
            return Reason.ONLY_A_PART, f"{has_it} part of a hyphenated word"
        return None if rules.names else (Reason.ONLY_A_NAME, f"{has_it} a name")

    def _quoted(self, verdict: Verdict) -> Verdict:
        """With the word's sentence and that sentence's chapter, or else its first chapter."""
        word = self.lexicon.inflected.get(verdict.word, verdict.word)
        holders = [book for book in self.books if word in book.tally.words]
        for book in holders:
            outline = _outline_of(book)
            if outline and (quotation := find_quotation(outline.text, word, self.rules.hides)):
                verdict = replace(verdict, quotation=quotation)
                if (span := outline.at(quotation.offset)) is None:
                    return verdict
                title = self._title(book, span.number)
                place = f"In {self._whose(book)}{place_name(span.number, title)}"
                return replace(verdict, chapter=span.number, chapter_title=title, place=place)
        to_fetch = dict.fromkeys(book.whole.name for book in holders if not book.has_text)
        return self._placed_first(replace(verdict, to_fetch=tuple(to_fetch)), word)

    def _placed_first(self, verdict: Verdict, word: str) -> Verdict:
        for book in self.books:
            with suppress(ReadError):  # The ruling stands without its chapter.
                if word in book.tally.words and (numbers := book.chapters_with(word)):
                    title = self._title(book, min(numbers))
                    place = f"First in {self._whose(book)}{first_place(numbers, title)}"
                    return replace(verdict, chapter=min(numbers), chapter_title=title, place=place)
        return verdict

    def _outside_range(self, verdict: Verdict) -> Verdict:
        """For a word that only other chapters have, with the first of them but not its title."""
        for book in self.books:
            if book.whole is not book and (numbers := book.whole.chapters_with(verdict.word)):
                where = f"It first appears in {self._whose(book)}{first_place(numbers)}."
                explanation = f"{verdict.explanation} {where}"
                return replace(verdict, explanation=explanation, chapter=min(numbers))
        return verdict

    def _title(self, book: Book, number: int) -> str:
        return masked(book.chapter_titles[number], self.rules.hides)

    def _whose(self, book: Book) -> str:
        """What goes before a chapter, to say which book's it is where there are several."""
        return f"{book.whole.title}, " if len(self.books) > 1 else ""

    def _with_advice(self, verdict: Verdict) -> Verdict:
        word = verdict.word
        spellings = {
            spelling
            for book in self.books
            for spelling in book.tally.spellings
            if joined_spelling(spelling) == word and not self.rules.hides(spelling)
        }
        holders = self._books_with(word) if verdict.reason is Reason.NOT_IN_BOOK else ()
        own = {book.whole.name for book in self.books}
        others = [book for book in holders if book.name not in own]
        return replace(
            verdict,
            near=tuple(near_forms(word, self.lexicon)),
            spelled=tuple(sorted(spellings - {word.lower()})),
            also_in=tuple(book.name for book in others),
            also_in_titles=tuple(book.title for book in others),
        )


def _outline_of(book: Book) -> Outline | None:
    try:
        return book.outline()
    except ReadError as error:  # The ruling stands without its quotation.
        warn(error)
        return None
