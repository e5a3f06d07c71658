"""A word with the text around it, found without splitting the whole book into sentences."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from literary_scrabble.text.counting import chunks
from literary_scrabble.text.occurrences import Occurrence, find_occurrences
from literary_scrabble.text.tokens import token_spans

Hides = Callable[[str], bool]
"""Says whether a printed token must be masked."""

MAX_LENGTH = 220
CONTEXT_LENGTH = 60
_CHUNK_BYTES = 8192
_SENTENCE_REACH = 700
_CONTEXT_REACH = 300
_OCCURRENCES_TRIED = 30
_PARAGRAPH_BREAK = re.compile(r"\n[ \t]*\n")
_BLANKED_NAME = re.compile("_{3,}")  # Mr. B____
_UNDERSCORE_BETWEEN_WORDS = re.compile(r"(?<=[^\W_])_+(?=[^\W_])")


@dataclass(frozen=True)
class Quotation:
    """A sentence on one line. `text[start:end]` is the word as the book prints it."""

    text: str
    start: int
    end: int
    offset: int = field(default=0, compare=False)
    """Where the word is in the text that was searched, in bytes."""

    @property
    def parts(self) -> tuple[str, str, str]:
        """The text before the word, the word, and the text after it."""
        return self.text[: self.start], self.text[self.start : self.end], self.text[self.end :]


def find_quotation(text: bytes, word: str, hides: Hides) -> Quotation | None:
    """The first sentence with the word. A heading, or one that needs masking, is a last resort.

    Args:
        text: The work, in UTF-8.
        word: A word in upper case.
        hides: Whether a printed token must be masked.
    """
    fallbacks = []
    for found in islice(find_occurrences(word, _likeliest_first(text, word)), _OCCURRENCES_TRIED):
        before, match, after = _sentence_at(text, found)
        plain = _clipped(before, match, after, found.start)
        shown = _clipped(masked(before, hides), match, masked(after, hides), found.start)
        flaws = (shown != plain, not _is_prose(before + match + after))
        if not any(flaws):
            return shown
        fallbacks.append((flaws, shown))
    return min(fallbacks, key=lambda fallback: fallback[0])[1] if fallbacks else None


def quotation_at(text: bytes, occurrence: Occurrence, hides: Hides) -> Quotation:
    """The sentence of one occurrence in `text`, masked wherever `hides` says so."""
    before, match, after = (masked(part, hides) for part in _sentence_at(text, occurrence))
    return _clipped(before, match, after, occurrence.start)


def context_at(text: bytes, occurrence: Occurrence, hides: Hides) -> tuple[str, str, str]:
    """The text to the left of an occurrence, the word as printed, and the text to its right.

    Each side has up to `CONTEXT_LENGTH` characters, and keeps any space beside the word.
    """
    left, match, right = map(_one_line, _around(text, occurrence, _CONTEXT_REACH))
    # A word that the cut would split goes whole. The margin keeps it whole until it is masked.
    left = masked(left[-2 * CONTEXT_LENGTH :], hides)
    right = masked(right[: 2 * CONTEXT_LENGTH], hides)
    if len(left) > CONTEXT_LENGTH:
        left = left[-CONTEXT_LENGTH - 1 :].partition(" ")[2]
    if len(right) > CONTEXT_LENGTH:
        right = right[: CONTEXT_LENGTH + 1].rpartition(" ")[0]
    return left.lstrip(), masked(match, hides), right.rstrip()


def mask(word: str) -> str:
    return word[0] + "*" * (len(word) - 1)


def masked(text: str, hides: Hides) -> str:
    """A short text with stars in each token that `hides` picks."""
    for start, end in token_spans(text):
        if hides(text[start:end]):
            text = text[:start] + mask(text[start:end]) + text[end:]
    return text


def _likeliest_first(text: bytes, word: str) -> Iterator[tuple[int, bytes]]:
    """The chunks that have the word in plain letters, then the rest, for `café` and `won't`."""
    letters = re.escape(word.encode())
    # With the letters first, the search skips ahead to them.
    in_plain_letters = re.compile(rb"%b(?![A-Z])(?<![A-Z]%b)" % (letters, letters))
    others = []
    for offset, chunk in chunks(text, _CHUNK_BYTES):
        if in_plain_letters.search(chunk.upper()):
            yield offset, chunk
        else:
            others.append((offset, chunk))
    yield from others


def _around(text: bytes, occurrence: Occurrence, reach: int) -> tuple[str, str, str]:
    start, end, _ = occurrence
    before = text[max(0, start - reach) : start].decode(errors="ignore")
    return before, text[start:end].decode(), text[end : end + reach].decode(errors="ignore")


def _sentence_at(text: bytes, occurrence: Occurrence) -> tuple[str, str, str]:
    """A sentence in three parts: before the word, the word, and after it."""
    from literary_scrabble.text.sentences import sentence_spans

    before, match, after = _around(text, occurrence, _SENTENCE_REACH)
    before = _one_line(_PARAGRAPH_BREAK.split(before)[-1])
    after = _one_line(_PARAGRAPH_BREAK.split(after)[0])
    match = _one_line(match)
    paragraph = before + match + after
    start, end = len(before), len(before) + len(match)
    sentences = list(sentence_spans(paragraph))
    left = max((first for first, _ in sentences if first <= start), default=0)
    right = min((last for _, last in sentences if last >= end), default=len(paragraph))
    return paragraph[left:start], match, paragraph[end:right]


def _one_line(text: str) -> str:
    """The text with single spaces, nothing unprintable, and no underscores to mark italics."""
    if "_" in text:
        text = _UNDERSCORE_BETWEEN_WORDS.sub(" ", _BLANKED_NAME.sub("——", text)).replace("_", "")
    text = re.sub(r"\s+", " ", text)
    return text if text.isprintable() else "".join(filter(str.isprintable, text))


def _is_prose(sentence: str) -> bool:
    """Whether it reads as a sentence, unlike a heading or a line of the contents."""
    words = sentence.split()
    in_lower_case = sum(word.islower() for word in words)
    return in_lower_case > len(words) / 2 and bool(re.search(r"[.!?:,;—-]\W*$", sentence))


def _clipped(before: str, match: str, after: str, offset: int) -> Quotation:
    """The three parts as a quotation, cut at spaces to about `MAX_LENGTH`."""
    if len(before + match + after) > MAX_LENGTH:
        room = max(0, MAX_LENGTH - len(match) - 2)
        left = min(len(before), max(room // 2, room - len(after)))
        if left < len(before):
            before = "…" + before[len(before) - left :].partition(" ")[2]
        if room - left < len(after):
            after = after[: room - left].rpartition(" ")[0] + "…"
    return Quotation(before + match + after, len(before), len(before + match), offset)
