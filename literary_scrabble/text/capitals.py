"""Telling the capital of a name from one that starts a sentence, a speech or a line of verse."""

import re

# The abbreviations that stand before a name, so that their full stop ends no sentence.
TITLES = "mr mrs ms messrs dr st mme mlle m prof rev hon capt col gen lieut lt sgt mt"

_REACH = 400
_LONGEST_GAP = 100
_FULL_LINE = 55  # Prose is wrapped wider than this, and few lines of verse are as long.
_STANZA_LINES = 4
_PARAGRAPH_BREAK = re.compile(r"\n[ \t]*\n")
_AFTER_TITLE = re.compile(rf"(?<![\w'’])(?=[A-Z])(?i:{'|'.join(TITLES.split())})\.[\s_]*\Z")
_SENTENCE_GOES_ON = re.compile(
    r"""(?: [^\W\d_] [_*'’"”)]* (?:\s+&)? \s [\s_*(]*       # saw Emma; saw (_Emma
      | [^\W\d_] \ ? (?: --? | [‐‑–—] ) \ ?                # half-Roman; my friend—Emma
      | \b (?:the|an?|of|as|called|named) \s+ ["'“‘_]+     # the “Pequod”, but not said “Come
      | (?P<pause> [,;] [_*'’"”)]* \s [\s_*(]* )           # “Yes,” Emma
    ) \Z""",
    re.X,
)
_LOWER_CASE_START = re.compile(r"\W*[a-z]")
_LOWER_CASE_WORD = re.compile(r"(?<![\w'’-])[a-z]+")
_LEFT_SMALL_IN_TITLES = (
    "a an the and or but nor as at by for from in into of on to upon with her his its their"
)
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
    if _AFTER_TITLE.search(before, max(0, len(before) - _LONGEST_GAP)):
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
    after_full_line = place > 0 and len(lines[place - 1].strip()) >= _FULL_LINE
    return after_full_line and len(lines) < _STANZA_LINES and not _is_heading(lines[place - 1])


def _is_heading(line: str) -> bool:
    """Whether a line has capitals as a title has them: "The Pool of Tears"."""
    in_title_case = set(_LOWER_CASE_WORD.findall(line)) <= set(_LEFT_SMALL_IN_TITLES.split())
    return in_title_case and not _SPEECH.match(line)
