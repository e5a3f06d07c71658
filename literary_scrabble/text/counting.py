"""Counting a book's words, with the rules applied once for each distinct token."""

import re
import string
from collections import Counter, defaultdict
from collections.abc import Iterator

from literary_scrabble.text.tally import Tally
from literary_scrabble.text.tokens import CHAPTER_NUMBERS, simplify, word_of

_CHUNK_BYTES = 2**15  # Small enough for its tokens to stay in the processor's cache.
_LONGEST_TOKEN = 64  # Nothing longer is a word, and a tally should stay small.

_IN_TOKEN = (string.ascii_letters + string.digits + "'`-").encode()
# Bytes past ASCII are kept here and judged later, as characters.
_SPACED = bytes(byte if byte in _IN_TOKEN or byte > 127 else ord(" ") for byte in range(256))
_SPACE = re.compile(rb"\s")
# ASCII that ends a token, a no-break space, or one of Unicode's spaces and dashes.
_SEPARATOR = re.compile(rb"[^A-Za-z0-9'`\x80-\xff]|\xc2\xa0|\xe2\x80[\x80-\x8a\x90-\x95]")
_OPEN_QUOTE, _CLOSE_QUOTE = "“".encode(), "”".encode()
_CHAPTER_NUMBERS = {numeral.encode() for numeral in CHAPTER_NUMBERS}


def chunks(text: bytes, size: int = _CHUNK_BYTES) -> Iterator[tuple[int, bytes]]:
    """The offset and content of each piece of about `size` bytes. No word is split."""
    start = 0
    while start < len(text):
        # A hyphen is the last resort, since a compound's spelling is counted too.
        reach = start + size + _CHUNK_BYTES
        separator = _SPACE.search(text, start + size, reach) or _SEPARATOR.search(text, reach)
        end = separator.start() if separator else len(text)
        yield start, text[start:end]
        start = end


def spaced(chunk: bytes) -> bytes:
    """The chunk with a space in place of each ASCII separator."""
    return chunk.translate(_SPACED)


def raw_tokens(chunk: bytes) -> list[bytes]:
    """The runs between ASCII separators. One run may still hold several words."""
    return spaced(chunk).split()


def printed_words(raw: bytes) -> list[str]:
    """What one of `raw_tokens` holds, simplified, with each hyphenated word still whole."""
    return [printed.strip("'-") for printed in simplify(raw.decode()).replace("--", " ").split()]


def count_words(text: bytes) -> Tally:
    """The tally of a UTF-8 text."""
    raw_counts: Counter[bytes] = Counter()
    for _, chunk in chunks(text):
        raw_counts.update(raw_tokens(chunk))
    words: defaultdict[str, int] = defaultdict(int)
    spellings: defaultdict[str, int] = defaultdict(int)
    for raw, count in raw_counts.items():
        # Most tokens are plain words, perhaps in curly quotes, and need no rule.
        bare = raw if raw.isalpha() else raw.removeprefix(_OPEN_QUOTE).removesuffix(_CLOSE_QUOTE)
        if bare.isalpha() and len(bare) <= _LONGEST_TOKEN and bare not in _CHAPTER_NUMBERS:
            words[bare.upper().decode()] += count
            continue
        for printed in printed_words(raw):
            found = [word_of(token) for token in printed.split("-")]
            for word in found:
                if word and len(word) <= _LONGEST_TOKEN:
                    words[word] += count
            is_odd = len(found) > 1 or "'" in printed or not found[0]
            if is_odd and len(printed) <= _LONGEST_TOKEN and any(map(str.isalpha, printed)):
                spellings[printed.lower()] += count
    return Tally(dict(words), dict(spellings))
