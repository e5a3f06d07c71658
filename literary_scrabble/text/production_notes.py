"""Finding what the makers of an e-text added to it: notes, notices and tags."""

import re
from collections.abc import Iterator

Span = tuple[int, int]

_LONGEST_NOTE = 2000
BLANK_LINE = re.compile(rb"\n[ \t]*\n")
NOT_SPACE = re.compile(rb"\S")

# These are matched against the text in lower case. E2 80 99 is ’, and E2 80 93 and 94 are dashes.
_TRANSCRIBER_HEADING = re.compile(
    rb"""[ \t_*=|+]{0,40}
    (?: (?:original\ |e-?text\ )? transcriber (?:'|\xe2\x80\x99)?s?'?  # Original Transcriber's
        \ (?:notes?|comments?|changes)                                 # Notes
        (?= [ \t_*=|]* (?: [:.\n-] | \xe2\x80[\x93\x94] | \Z ) )       # but not "notes were lost"
      | [^\n]{0,60} \ by\ the\ e-?text\ transcriber: )   # Errors mended by the etext transcriber:
    """,
    re.X,
)
_BRACKETED_NOTE = re.compile(
    rb"""\[ \s{0,9}
    (?: (?:original\ )? transcriber (?:'|\xe2\x80\x99)?s?'? \ note     # [Transcriber's Note
      | project\ gutenberg )                                           # [Project Gutenberg has
    (?: [^\[\]] | \[ [^\[\]]{0,200}+ \] ){0,2000}+ \]                  # : see [1] above.]""",
    re.X,
)
_ILLUSTRATION = re.compile(rb"\[illustrations?\b")
_NOTICE = re.compile(rb"<<this electronic version[^<>]{0,2000}+>>")
_EDITION_NOTE = re.compile(
    rb"""\s* \W{0,3}
    (?: (?:editor(?:'|\xe2\x80\x99)?s\ )? note\b [^\n]{0,80}  # Editor's note: this is the
        project\s+gutenberg                                   # Project Gutenberg edition
      | project\ gutenberg\ (?:also\ has|editor|e-?text|e-?book|edition)  # also has an HTML file
      | there\ are\ several\ editions\ of\ this\ e-?book )""",
    re.X,
)


def paragraph_end(text: bytes, start: int, end: int) -> int:
    """Where the paragraph at `start` ends. If that is too far for a note, where its line does."""
    reach = min(end, start + _LONGEST_NOTE)
    if blank := BLANK_LINE.search(text, start + 1, reach):
        return blank.start()
    if reach == end:
        return end
    stops = (text.find(stop, start + 1, reach) for stop in (b"\n", b". "))
    return next((stop for stop in stops if stop >= 0), start)


def opens_with_capital(text: bytes, start: int) -> bool:
    """Whether a heading could start here, and not a sentence that has wrapped onto a new line."""
    letter = re.search(rb"[A-Za-z]", text[start : start + 60])
    return bool(letter and letter[0].isupper())


def notes_within(text: bytes, lowered: bytes, start: int, end: int) -> Iterator[Span]:
    """The spans of notes, notices and tags anywhere in the work, in no order."""
    for pattern in (_ILLUSTRATION, _NOTICE, _BRACKETED_NOTE):
        for found in pattern.finditer(lowered, start, end):
            yield found.span()
    for line in _lines_holding(b"transcriber", lowered, start, end):
        heading = _TRANSCRIBER_HEADING.match(lowered, line, end)
        if heading and opens_with_capital(text, line):
            yield line, _transcriber_note_end(lowered, heading, end)
    for line in _lines_holding(b"gutenberg", lowered, start, end):
        if _EDITION_NOTE.match(lowered, line, min(end, line + 200)) and opens_with_capital(
            text, line
        ):
            yield line, paragraph_end(lowered, line, end)


def _lines_holding(phrase: bytes, lowered: bytes, start: int, end: int) -> Iterator[int]:
    """The start of each line that has the phrase near its beginning."""
    found = start - 1
    while (found := lowered.find(phrase, found + 1, end)) >= 0:
        reach = max(start, found - 100)
        line = lowered.rfind(b"\n", reach, found) + 1
        if line or reach == start:
            yield max(line, start)


def _transcriber_note_end(lowered: bytes, heading: re.Match[bytes], end: int) -> int:
    stop = paragraph_end(lowered, heading.start(), end)
    stands_alone = not re.search(rb"[a-z]", lowered[heading.end() : stop])
    while following := NOT_SPACE.search(lowered, stop, end):
        following_end = paragraph_end(lowered, following.start(), end)
        is_correction = b"=>" in lowered[following.start() : following_end]
        if not (stands_alone or is_correction):
            break
        stop, stands_alone = following_end, False
    return stop
