"""The set of words that may be played."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence, Set
from functools import cached_property
from types import MappingProxyType
from typing import Any, TypeVar, cast

from literary_scrabble.errors import InputError
from literary_scrabble.folding import fold
from literary_scrabble.words.tiles import LONGEST_WORD, SHORTEST_WORD

Derived = TypeVar("Derived")


def playable_forms(words: Iterable[str]) -> Iterator[str]:
    """Those of the words that tiles can spell on a board, in upper case."""
    for word in words:
        if not isinstance(word, str):
            raise InputError(f"A word must be text, not {word!r}.")
        plain = fold(word).strip().upper()
        if SHORTEST_WORD <= len(plain) <= LONGEST_WORD and plain.isascii() and plain.isalpha():
            yield plain


class Lexicon(Set[str]):
    """An immutable set of playable words. It iterates from A to Z, and `in` ignores case."""

    words: tuple[str, ...]
    name: str
    title: str
    _counts: Mapping[str, int]
    _derived: dict[object, Any]

    def __init__(self, words: Iterable[str] = (), name: str = "words") -> None:
        self._fill(sorted(dict.fromkeys(playable_forms(words))), name, name, {})

    @classmethod
    def from_sorted(
        cls, words: Iterable[str], name: str, title: str, counts: Mapping[str, int]
    ) -> "Lexicon":
        """A lexicon of words that are known to be playable, unique and in order."""
        lexicon = cls.__new__(cls)
        lexicon._fill(words, name, title, counts)
        return lexicon

    def _fill(self, words: Iterable[str], name: str, title: str, counts: Mapping[str, int]) -> None:
        vars(self).update(words=tuple(words), name=name, title=title, _counts=counts, _derived={})

    @property
    def counts(self) -> Mapping[str, int]:
        """How often the book uses each of its words, playable or not. Empty for a word list."""
        return MappingProxyType(self._counts)

    @cached_property
    def word_set(self) -> frozenset[str]:
        return frozenset(self.words)

    def among(self, candidates: Collection[str]) -> Iterator[str]:
        """Those of the upper-case candidates that it holds."""
        if "word_set" in vars(self) or len(candidates) > len(self) / 32:
            return filter(self.word_set.__contains__, candidates)
        # Hashing all of SOWPODS for one short book would be a command's slowest step.
        words = self.words
        return (c for c in candidates if c <= words[-1] and words[bisect_left(words, c)] == c)

    def derived(self, build: Callable[["Lexicon"], Derived]) -> Derived:
        """`build(self)`, made on first use and kept: how searches hold on to their indexes."""
        if build not in self._derived:
            self._derived[build] = build(self)
        return cast(Derived, self._derived[build])

    def renamed(self, name: str) -> "Lexicon":
        title = name if self.title == self.name else self.title
        return Lexicon.from_sorted(self.words, name, title, self._counts)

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

    def __reduce__(self) -> tuple[object, ...]:
        # Indexes are quicker to rebuild than to send to another process.
        return Lexicon.from_sorted, (self.words, self.name, self.title, self._counts)

    def __repr__(self) -> str:
        return f"<Lexicon {self.name}: {len(self):,} words>"


def merged(lexicons: Sequence[Lexicon]) -> Lexicon:
    """The words of any of the lexicons, with their counts added up."""
    if len(lexicons) == 1:
        return lexicons[0]
    return Lexicon.from_sorted(
        sorted(set[str]().union(*lexicons)),
        "+".join(lexicon.name for lexicon in lexicons),
        " or ".join(lexicon.title for lexicon in lexicons),
        sum((Counter(lexicon.counts) for lexicon in lexicons), Counter[str]()),
    )
