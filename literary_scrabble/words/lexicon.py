"""The set of words that may be played."""

from bisect import bisect_left
from collections import Counter
from collections.abc import (
    Callable,
    Collection,
    Hashable,
    Iterable,
    Iterator,
    Mapping,
    Sequence,
    Set,
)
from functools import cached_property
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, TypeVar, cast

from literary_scrabble.arguments import as_list, of_type
from literary_scrabble.folding import fold
from literary_scrabble.words.tiles import LONGEST_WORD, SHORTEST_WORD

if TYPE_CHECKING:
    from literary_scrabble.books.book import Book
    from literary_scrabble.books.word_rules import WordRules

Derived = TypeVar("Derived")


def playable_forms(words: Iterable[str]) -> Iterator[str]:
    """Those of the words that tiles can spell on a board, in upper case."""
    for word in as_list(words, "The words"):
        plain = fold(of_type(word, str, "A word")).strip().upper()
        if SHORTEST_WORD <= len(plain) <= LONGEST_WORD and plain.isascii() and plain.isalpha():
            yield plain


class Lexicon(Set[str]):
    """An immutable set of playable words. It iterates from A to Z, and `in` ignores case.

    Args:
        words: Any words. Those that tiles cannot spell on a board are left out.
        name: What tables and messages call it.

    Attributes:
        rules: The `WordRules` that made it, or `None` if it was made by hand.
        books: The books that it was made from, for quotations.
        extras: The words that the rule set adds, which do not count as the book's.
        inflected: Each word that is here only as a form of another, with that other.
    """

    words: tuple[str, ...]
    name: str
    title: str
    rules: "WordRules | None" = None
    books: "tuple[Book, ...]" = ()
    extras: frozenset[str] = frozenset()
    inflected: Mapping[str, str] = MappingProxyType({})
    _counts: Mapping[str, int]
    _derived: dict[object, Any]

    def __init__(self, words: Iterable[str] = (), name: str = "words") -> None:
        name = of_type(name, str, "A lexicon's name")
        vars(self).update(
            vars(self.from_sorted(sorted(dict.fromkeys(playable_forms(words))), name, name, {}))
        )

    @classmethod
    def from_sorted(
        cls, words: Iterable[str], name: str, title: str, counts: Mapping[str, int], **origin: Any
    ) -> "Lexicon":
        """A lexicon of `words` that are known to be playable, unique and in order."""
        lexicon = cls.__new__(cls)
        vars(lexicon).update(origin, words=tuple(words), name=name, title=title)
        vars(lexicon).update(_counts=counts, _derived={})
        return lexicon

    @property
    def counts(self) -> Mapping[str, int]:
        """How often the book uses each of its words, playable or not. Empty for a word list."""
        return MappingProxyType(self._counts)

    @cached_property
    def word_set(self) -> frozenset[str]:
        return frozenset(self.words)

    def from_book(self, word: str) -> bool:
        """Whether the upper-case `word` is playable, and counts as the book's."""
        return word in self.word_set and word not in self.extras

    def among(self, candidates: Collection[str]) -> Iterator[str]:
        """Those of the upper-case candidates that it holds."""
        if "word_set" in vars(self) or len(candidates) > len(self) / 32:
            return filter(self.word_set.__contains__, candidates)
        # Hashing all of SOWPODS for one short book would be a command's slowest step.
        words = self.words
        return (c for c in candidates if c <= words[-1] and words[bisect_left(words, c)] == c)

    def derived(self, build: Callable[..., Derived], *arguments: Hashable) -> Derived:
        """`build(self, *arguments)`, made on first use and kept: how searches keep an index."""
        key = (build, *arguments) if arguments else build
        if key not in self._derived:
            self._derived[key] = build(self, *arguments)
        return cast(Derived, self._derived[key])

    def changed(self, **labels: Any) -> "Lexicon":
        """The same words and indexes with another `name`, `title`, `rules` or `books`."""
        lexicon = Lexicon.__new__(Lexicon)
        vars(lexicon).update(vars(self), **labels)
        return lexicon

    def renamed(self, name: str) -> "Lexicon":
        return self.changed(name=name, title=name if self.title == self.name else self.title)

    def _from_iterable(self, words: Iterable[str]) -> "Lexicon":  # type: ignore[override]
        """How `Set` makes the result of `-` and `&`: it keeps this lexicon's counts and rules."""
        kept = Lexicon(words).changed(_counts=self._counts, rules=self.rules, books=self.books)
        return kept.changed(extras=self.extras & kept.word_set, inflected=dict(self.inflected))

    def __or__(self, other: Set[Any]) -> "Lexicon":
        if isinstance(other, Lexicon) and other._counts is not self._counts:
            return merged([self, other])
        return self._from_iterable([*self, *other])

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and fold(word).upper() in self.word_set

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self.words)

    def __hash__(self) -> int:
        return hash(self.word_set)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A Lexicon cannot be changed.")

    def __delattr__(self, name: str) -> None:
        raise AttributeError("A Lexicon cannot be changed.")

    def __getstate__(self) -> dict[str, Any]:
        # Indexes are quicker to rebuild than to send to another process, and texts are not needed.
        state: dict[str, Any] = vars(self) | {"_derived": {}, "books": ()}
        return {name: value for name, value in state.items() if name != "word_set"}

    def __repr__(self) -> str:
        return f"<Lexicon {self.name}: {len(self):,} words>"


def merged(lexicons: Sequence[Lexicon]) -> Lexicon:
    """The words of any of the lexicons, with their counts added up, under the first's rules."""
    if len(lexicons) == 1:
        return lexicons[0]
    words = set[str]().union(*lexicons)
    own = set[str]().union(*(lexicon.word_set - lexicon.extras for lexicon in lexicons))
    printed = set[str]().union(
        *(one.word_set - one.extras - set(one.inflected) for one in lexicons)
    )
    forms = {form: word for lexicon in lexicons for form, word in lexicon.inflected.items()}
    return Lexicon.from_sorted(
        sorted(words),
        "+".join(lexicon.name for lexicon in lexicons),
        " or ".join(lexicon.title for lexicon in lexicons),
        sum((Counter(lexicon.counts) for lexicon in lexicons), Counter[str]()),
        rules=next((lexicon.rules for lexicon in lexicons if lexicon.rules), None),
        books=tuple(book for lexicon in lexicons for book in lexicon.books),
        extras=frozenset(words - own),
        inflected={form: forms[form] for form in forms.keys() - printed},
    )
