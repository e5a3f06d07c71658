"""Finding what the makers of an e-text added to it: credits, notes and tags."""

import re
from collections.abc import Iterator

Span = tuple[int, int]

_LONGEST_NOTE = 2000
_LONGEST_CREDIT = 700
_BLANK_LINE = re.compile(rb"\n[ \t]*\n")
_NOT_SPACE = re.compile(rb"\S")

_CREDIT_OPENING = re.compile(
    rb"\W{0,9}(?:th(?:is|e)\s+)?(?:(?:e-?text|e-?book|text|file|html|html version)\s+(?:was\s+)?)?"
    rb"(?:(?:further\s+)?corrections|produced|prepared|transcribed|scanned|typed|digiti[sz]ed"
    rb"|proofread|proofed|html version|credits:)(?:\s+and\s+\w+)?(?:\s+(?:by|from)\b|(?<=:))",
    re.I,
)
# Words of e-text production that no printed novel opens with.
_PRODUCTION = re.compile(
    rb"project\s+gutenberg|\be-?texts?\b|\be-?books?\b|\bhtml\b|https?:|\bwww\.|\w@\w|pgdp"
    rb"|proofread(?:ers|ing\s+team)|internet\s+archive|anonymous\s+volunteer",
    re.I,
)
_LIST_OF_EDITIONS = re.compile(
    rb"there are several editions of this e-?book[^()]{0,900}"
    rb"\([^()]{0,300}\)(?:\s{0,300}\d+\s{0,300}\([^()]{0,300}\))*+",
    re.I,
)
_SOURCE = re.compile(rb"\bedition\b|\bvolunteers?\b|\bimages\b|\bscans\b|\bproof|\bocr\b", re.I)
_NAME_JOINERS = b"and the of by at for with de du da del den der di la le van von y et al"
_LOWER_CASE_WORD = re.compile(rb"(?<![\w\x80-\xff'.-])[a-z]+\b")

_TRANSCRIBER_HEADING = re.compile(
    rb"[ \t_*=|+]{0,40}(?:(?:original |e-?text )?transcriber(?:'|\xe2\x80\x99)?s?'? "
    rb"(?:notes?|comments?|changes)(?=[ \t_*=|]*(?:[:.\n-]|\xe2\x80[\x93\x94]|\Z))"
    rb"|[^\n]{0,60} by the e-?text transcriber:)"
)
_BRACKETED_NOTE = re.compile(
    rb"\[\s{0,9}(?:(?:original )?transcriber(?:'|\xe2\x80\x99)?s?'? note|project gutenberg)"
    rb"(?:[^\[\]]|\[[^\[\]]{0,200}+\]){0,2000}+\]"
)
_ILLUSTRATION = re.compile(rb"\[illustrations?\b")
_NOTICE = re.compile(rb"<<this electronic version[^<>]{0,2000}+>>")
_EDITION_NOTE = re.compile(
    rb"\s*\W{0,3}(?:(?:editor(?:'|\xe2\x80\x99)?s )?note\b[^\n]{0,80}project\s+gutenberg"
    rb"|project gutenberg (?:also has|editor|e-?text|e-?book|edition)"
    rb"|there are several editions of this e-?book)"
)


def paragraph_end(text: bytes, start: int, end: int) -> int:
    """Where a note's paragraph ends or, with no empty line in reach, its line or sentence."""
    reach = min(end, start + _LONGEST_NOTE)
    if blank := _BLANK_LINE.search(text, start + 1, reach):
        return blank.start()
    if reach == end:
        return end
    stops = (text.find(stop, start + 1, reach) for stop in (b"\n", b". "))
    return next((stop for stop in stops if stop >= 0), start)


def after_credits(text: bytes, start: int, end: int, *, framed: bool) -> int:
    """Where the work starts. Without a Gutenberg header, only an unmistakable credit goes."""
    while first := _NOT_SPACE.search(text, start, end):
        opening = text[first.start() : min(end, first.start() + _LONGEST_CREDIT)]
        editions = _LIST_OF_EDITIONS.match(text, first.start(), end)
        length = len(editions[0]) if editions else _credit_length(opening, framed)
        if not length:
            return start
        start, framed = first.start() + length, True
    return end


def _credit_length(opening: bytes, framed: bool) -> int:
    paragraph = _BLANK_LINE.split(opening, 1)[0]
    line = paragraph.split(b"\n", 1)[0]
    # A credit can sit right on top of the story: its own line may then be all there is to cut.
    for candidate in (paragraph, line):
        if len(candidate) < _LONGEST_CREDIT and _is_credit(candidate, framed):
            return len(candidate)
    return 0


def _is_credit(passage: bytes, framed: bool) -> bool:
    opening = _CREDIT_OPENING.match(passage)
    if not opening:
        return framed and bool(_PRODUCTION.search(passage))
    if _PRODUCTION.search(passage):
        return True
    # "Produced by Judith Boss" is a credit; "Produced by magic, an owl" is a story.
    plain_words = set(_LOWER_CASE_WORD.findall(passage, opening.end()))
    only_names = plain_words <= set(_NAME_JOINERS.split())
    return framed and (only_names or bool(_SOURCE.search(passage)))


def notes_within(lowered: bytes, start: int, end: int) -> Iterator[Span]:
    """The spans of notes, notices and tags anywhere in the work, in no order."""
    for pattern in (_ILLUSTRATION, _NOTICE, _BRACKETED_NOTE):
        for found in pattern.finditer(lowered, start, end):
            yield found.span()
    for line in _lines_holding(b"transcriber", lowered, start, end):
        if heading := _TRANSCRIBER_HEADING.match(lowered, line, end):
            yield line, _transcriber_note_end(lowered, heading, end)
    for line in _lines_holding(b"gutenberg", lowered, start, end):
        if _EDITION_NOTE.match(lowered, line, min(end, line + 200)):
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
    while following := _NOT_SPACE.search(lowered, stop, end):
        following_end = paragraph_end(lowered, following.start(), end)
        is_correction = b"=>" in lowered[following.start() : following_end]
        if not (stands_alone or is_correction):
            break
        stop, stands_alone = following_end, False
    return stop
