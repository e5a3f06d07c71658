"""How a book uses its words: which are only names, and which only parts of hyphenated words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from literary_scrabble.text.capitals import is_mid_sentence
from literary_scrabble.text.counting import chunks, printed_words, raw_tokens
from literary_scrabble.text.occurrences import occurrences_within
from literary_scrabble.text.tokens import simplify, word_of

_HEADER = "word\tonly_as"
# A text that was stored unmended still has "ex-" on one line and "plained" on the next.
_LINE_END_HYPHEN = re.compile(rb"-(?<=[a-z]-)[ \t]*\n[ \t]*(?=[a-z])")


@dataclass(frozen=True)
class Usage:
    """The words, in upper case, that two of the house rules drop. No dictionary is applied."""

    names: frozenset[str] = frozenset()
    """Never printed in lower case, and printed with a capital in mid-sentence: EMMA."""
    parts: frozenset[str] = frozenset()
    """Printed only as a part of a hyphenated word: the RE of re-cover."""

    def to_table(self) -> str:
        """Tab-separated rows of a word and either "name" or "part"."""
        names = [f"{word}\tname" for word in sorted(self.names)]
        parts = [f"{word}\tpart" for word in sorted(self.parts)]
        return "\n".join([_HEADER, *names, *parts, ""])

    @classmethod
    def from_table(cls, table: str) -> "Usage":
        """The inverse of `to_table`."""
        rows = [line.split("\t") for line in table.splitlines()[1:]]
        return cls(
            names=frozenset(word for word, kind in rows if kind == "name"),
            parts=frozenset(word for word, kind in rows if kind == "part"),
        )


def find_usage(text: bytes) -> Usage:
    """The names and parts of a book.

    Args:
        text: The whole work, in UTF-8.
    """
    text = _LINE_END_HYPHEN.sub(b"-", text)
    tokens: set[bytes] = set()
    for _, chunk in chunks(text):
        tokens.update(raw_tokens(chunk))
    whole: set[str] = set()
    hyphenated: set[str] = set()
    in_lower_case: set[str] = set()
    capitalised: dict[bytes, set[str]] = {}
    for raw in tokens:
        for token, word, is_part in _words_of(raw):
            (hyphenated if is_part else whole).add(word)
            if token[0].islower():
                in_lower_case.add(word)
            elif _is_capitalised(token):
                capitalised.setdefault(raw, set()).add(word)
    candidates = {
        raw: rest for raw, words in capitalised.items() if (rest := words - in_lower_case)
    }
    return Usage(_names(text, candidates), frozenset(hyphenated - whole))


def _words_of(raw: bytes) -> Iterator[tuple[str, str, bool]]:
    """Each token in a raw one, the word that it counts as, and whether a hyphen joins it."""
    for printed in printed_words(raw):
        for token in printed.split("-"):
            if word := word_of(token):
                yield token.lstrip("'"), word, "-" in printed


def _is_capitalised(token: str) -> bool:
    """True for Emma and McDuff, but not for EMMA, EMMA's or I'm."""
    stem = token.lstrip("'").partition("'")[0]
    return stem[:1].isupper() and not stem.isupper()


def _names(text: bytes, candidates: dict[bytes, set[str]]) -> frozenset[str]:
    """The candidates that have a capital in mid-sentence. They are keyed by their raw tokens."""
    names: set[str] = set()
    for offset, chunk in chunks(text):
        unsettled = [
            raw for raw in candidates.keys() & raw_tokens(chunk) if candidates[raw] - names
        ]
        wanted = {word for raw in unsettled for word in candidates[raw]}
        for start, end, word in occurrences_within(unsettled, chunk, offset):
            if (
                word in wanted
                and word not in names
                and _is_capitalised(simplify(text[start:end].decode()))
                and is_mid_sentence(text, start)
            ):
                names.add(word)
    return frozenset(names)
