"""Telling the capital of a name from one that starts a sentence, a speech or a line of verse."""

import re

from literary_scrabble.text.lines import ENDS_IN_TITLE, FULL_LINE, is_title_case

_REACH = 400
_LONGEST_GAP = 100
_STANZA_LINES = 4
_PARAGRAPH_BREAK = re.compile(r"\n[ \t]*\n")
_SENTENCE_GOES_ON = re.compile(
    r"""(?: [^\W\d_] [_*'’"”)]* (?:\s+&)? \s [\s_*(]*       # saw Emma; saw (_Emma
      | [^\W\d_] \ ? (?: --? | [‐‑–—] ) \ ?                # half-Roman; my friend—Emma
      | \b (?:the|an?|of|as|called|named) \s+ ["'“‘_]+     # the “Pequod”, but not said “Come
      | (?P<pause> [,;] [_*'’"”)]* \s [\s_*(]* )           # “Yes,” Emma
    ) \Z""",
    re.X,
)
_LOWER_CASE_START = re.compile(r"\W*[a-z]")
_SPEECH = re.compile(r"""\s*["“'‘—] | .*[?!]\W*\Z""", re.X)  # "Dear Emma"; And Emma?


def is_mid_sentence(text: bytes, start: int) -> bool:
    """Whether the word at an offset would have no capital unless it were a name.

    Where that is in doubt, as after a colon, the answer is no.

    Args:
        text: The work, in UTF-8.
        start: The offset of the word's first byte.
    """
    before = text[max(0, start - _REACH) : start].decode(errors="ignore")
    before = _PARAGRAPH_BREAK.split(before)[-1]
    if ENDS_IN_TITLE.search(before, max(0, len(before) - _LONGEST_GAP)):
        return True
    gap = _SENTENCE_GOES_ON.search(before, max(0, len(before) - _LONGEST_GAP))
    if not gap:
        return False
    after = _PARAGRAPH_BREAK.split(text[start : start + _REACH].decode(errors="ignore"))[0]
    lines = (before + after).split("\n")
    place = before.count("\n")
    if _is_wrapped_prose(lines, place):
        return True
    return "\n" not in gap[0] and (bool(gap["pause"]) or not _is_heading(lines[place]))


def _is_wrapped_prose(lines: list[str], place: int) -> bool:
    """Whether the lines around `lines[place]` were broken by the margin, not by their author."""
    nearby = lines[max(1, place - 2) : place + 3]  # The first line may be cut short by `_REACH`.
    if any(map(_LOWER_CASE_START.match, nearby)):
        return True
    after_full_line = place > 0 and len(lines[place - 1].strip()) >= FULL_LINE
    return after_full_line and len(lines) < _STANZA_LINES and not _is_heading(lines[place - 1])


def _is_heading(line: str) -> bool:
    return is_title_case(line) and not _SPEECH.match(line)
