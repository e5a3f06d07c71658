"""Where in a text its words are printed, by the same rules that count them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from literary_scrabble.text.counting import chunks, raw_tokens, spaced
from literary_scrabble.text.tokens import simplify, word_of, words_in_place


class Occurrence(NamedTuple):
    """`text[start:end]` is a token that counts as the word. The offsets are in bytes."""

    start: int
    end: int
    word: str


def find_occurrences(word: str, pieces: Iterable[tuple[int, bytes]]) -> Iterator[Occurrence]:
    """Each occurrence of a word, piece by piece.

    Args:
        word: A word in upper case.
        pieces: Some or all of a text's `chunks`.
    """
    judged: set[bytes] = set()
    spellings: set[bytes] = set()
    for offset, chunk in pieces:
        tokens = set(raw_tokens(chunk))
        spellings.update(raw for raw in tokens - judged if _holds_word(raw, word))
        judged |= tokens
        found = occurrences_within(tokens & spellings, chunk, offset)
        yield from sorted(occurrence for occurrence in found if occurrence.word == word)


def all_occurrences(word: str, text: bytes) -> list[Occurrence]:
    """Each occurrence of an upper-case word in a UTF-8 text, in order."""
    return list(find_occurrences(word, chunks(text)))


def occurrences_within(tokens: Iterable[bytes], chunk: bytes, offset: int) -> Iterator[Occurrence]:
    """The words inside some of a chunk's `raw_tokens`, wherever the chunk has those tokens.

    Args:
        tokens: The raw tokens to look for.
        chunk: A piece of a text.
        offset: Where the chunk starts in the text.
    """
    padded = b" %b " % spaced(chunk)
    for raw in tokens:
        words = list(_words_of(raw))
        found = -1
        while (found := padded.find(b" %b " % raw, found + 1)) >= 0:
            for start, end, word in words:
                yield Occurrence(offset + found + start, offset + found + end, word)


def _words_of(raw: bytes) -> Iterator[Occurrence]:
    """As `words_in_place`, with offsets in bytes instead of characters."""
    token = raw.decode()
    passed = end_byte = 0
    for start, end, word in words_in_place(token):
        start_byte = end_byte + len(token[passed:start].encode())
        passed, end_byte = end, start_byte + len(token[start:end].encode())
        yield Occurrence(start_byte, end_byte, word)


def _holds_word(raw: bytes, word: str) -> bool:
    if raw.isalpha() and len(raw) != len(word):
        return False
    return word in map(word_of, simplify(raw.decode()).replace("-", " ").split())
