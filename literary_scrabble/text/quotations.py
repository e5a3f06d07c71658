"""The sentence that holds a word, found without splitting the whole book into sentences."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import islice
from typing import Any

from literary_scrabble.folding import printable
from literary_scrabble.text.counting import chunks
from literary_scrabble.text.occurrences import find_occurrences
from literary_scrabble.text.tokens import token_spans

MAX_LENGTH = 220
_CHUNK_BYTES = 8192
_CONTEXT = 700
_OCCURRENCES_TRIED = 30
_PARAGRAPH_BREAK = re.compile(r"\n[ \t]*\n")
_GOES_ON = re.compile(r"[ —-]*[a-z]|(?<=No\.) \d")
_ABBREVIATIONS = (
    "mr mrs ms messrs dr st mme mlle m prof rev hon capt col gen lieut lt sgt esq jr sr mt "
    "vol ch viz vs etc i.e e.g a.m p.m"
)


@dataclass(frozen=True)
class Quotation:
    """A sentence on one line. `text[start:end]` is the word as the book prints it."""

    text: str
    start: int
    end: int
    offset: int = field(default=0, compare=False)
    """Where the word is in the text that was searched, in bytes."""


def find_quotation(text: bytes, word: str, hides: Callable[[str], bool]) -> Quotation | None:
    """The first sentence with the word. A heading, or one that needs masking, is a last resort.

    Args:
        text: The work, in UTF-8.
        word: A word in upper case.
        hides: Whether a printed token must be masked.
    """
    fallbacks = []
    for found in islice(_sentences_with(word, text), _OCCURRENCES_TRIED):
        shown = _clipped(_masked(found, hides))
        flaws = (shown != _clipped(found), not _is_prose(found.text))
        if not any(flaws):
            return shown
        fallbacks.append((flaws, shown))
    return min(fallbacks, key=lambda fallback: fallback[0])[1] if fallbacks else None


def mask(word: str) -> str:
    return word[0] + "*" * (len(word) - 1)


def _sentences_with(word: str, text: bytes) -> Iterator[Quotation]:
    for start, end, _ in find_occurrences(word, _likeliest_first(text, word)):
        before = text[max(0, start - _CONTEXT) : start].decode(errors="ignore")
        through = before + text[start:end].decode()
        after = text[end : end + _CONTEXT].decode(errors="ignore")
        yield replace(_sentence_around(through + after, len(before), len(through)), offset=start)


def _likeliest_first(text: bytes, word: str) -> Iterator[tuple[int, bytes]]:
    """The chunks that hold the word's plain letters, then the rest, for `café` and `won't`."""
    letters = word.encode()
    for plainly in (True, False):
        for offset, chunk in chunks(text, _CHUNK_BYTES):
            if (letters in chunk.upper()) == plainly:
                yield offset, chunk


def _sentence_around(passage: str, start: int, end: int) -> Quotation:
    before = _PARAGRAPH_BREAK.split(passage[max(0, start - _CONTEXT) : start])[-1]
    after = _PARAGRAPH_BREAK.split(passage[end : end + _CONTEXT])[0]
    before, word, after = _one_line(before), printable(passage[start:end]), _one_line(after)
    paragraph = before + word + after
    start, end = len(before), len(before) + len(word)
    sentences = list(_sentence_spans(paragraph))
    left = max((first for first, _ in sentences if first <= start), default=0)
    right = min((last for _, last in sentences if last >= end), default=len(paragraph))
    return Quotation(paragraph[left:right], start - left, end - left)


def _one_line(text: str) -> str:
    """As `printable`, but a space at either end is kept."""
    return "".join(filter(str.isprintable, re.sub(r"\s+", " ", text)))


def _sentence_spans(paragraph: str) -> Iterator[tuple[int, int]]:
    # Punkt knows only straight quotes. The swap keeps every character in its place.
    straight = paragraph.translate(str.maketrans("“”‘’_", "\"\"'''"))
    first = None
    for start, end in _splitter().span_tokenize(straight):
        first = len(straight) - len(straight[start:].lstrip()) if first is None else first
        # Punkt also stops inside `"Run!" she cried.`, which a reader takes as one sentence.
        if not _GOES_ON.match(straight, end):
            yield first, end
            first = None


@cache
def _splitter() -> Any:
    from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer

    parameters = PunktParameters()
    parameters.abbrev_types = set(_ABBREVIATIONS.split())
    return PunktSentenceTokenizer(parameters)


def _is_prose(sentence: str) -> bool:
    """Whether it reads as a sentence, unlike a heading or a line of the contents."""
    words = sentence.split()
    in_lower_case = sum(word.islower() for word in words)
    return in_lower_case > len(words) / 2 and bool(re.search(r"[.!?:,;—-]\W*$", sentence))


def _masked(quotation: Quotation, hides: Callable[[str], bool]) -> Quotation:
    text = quotation.text
    for start, end in token_spans(text):
        if start != quotation.start and hides(text[start:end]):
            text = text[:start] + mask(text[start:end]) + text[end:]
    return replace(quotation, text=text)


def _clipped(quotation: Quotation) -> Quotation:
    text, start, end = quotation.text, quotation.start, quotation.end
    if len(text) <= MAX_LENGTH:
        return quotation
    room = max(0, MAX_LENGTH - (end - start) - 2)
    left = max(0, min(start - room // 2, len(text) - room - (end - start)))
    right = max(end, left + room + (end - start))
    if left > 0:
        left = text.find(" ", left, start) + 1 or start
    if right < len(text):
        right = max(end, text.rfind(" ", end, right))
    opening, closing = "…" if left > 0 else "", "…" if right < len(text) else ""
    shift = len(opening) - left
    return Quotation(
        opening + text[left:right] + closing, start + shift, end + shift, quotation.offset
    )
