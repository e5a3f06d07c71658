"""What a single line looks like: part of a sentence, a title or a page number."""

import re

FULL_LINE = 55  # Prose is wrapped wider than this, and few lines of verse are as long.

# The abbreviations that stand before a name, so that their full stop ends no sentence.
TITLES = "mr mrs ms messrs dr st mme mlle m prof rev hon capt col gen lieut lt sgt mt"
ENDS_IN_TITLE = re.compile(rf"(?<![\w'’])(?=[A-Z])(?i:{'|'.join(TITLES.split())})\.[\s_]*\Z")

PAGE_NUMBER = re.compile(
    r"""[-–—\[({|~•·\ ]{0,4} (?P<label> (?:page|pg|p)\.?\ ? )?     # [Page
    (?P<number> \d{1,4} ) (?: \ ?(?:of|/)\ ? \d{1,4} )?            # 12 of 300
    [-–—\])}|~•·\ ]{0,4}                                           # ]""",
    re.I | re.X,
)
DIVISION = re.compile(
    r"""(?: chapter | chap\. | part | book | volume | vol\. | letter | stave | canto | act | scene
      | section | sonnet ) \s+ (?: \d+ | [a-z-]+ ) \b \.?           # Chapter 12; PART ONE""",
    re.I | re.X,
)
# What a publisher or a web site puts on every page, and no refrain holds.
IMPRINT = re.compile(
    r"""www\. | https?: | \w\.(?:com|org|net)\b                    # Free at books.example.com
    | © | \bcopyright\b | all\ rights\ reserved                    # Copyright 2020
    | \bpage\ \d+\Z                                                # Emma, page 12""",
    re.I | re.X,
)
_SENTENCE_END = re.compile(r"""[.!?:…][\s"'”’)\]_]*\Z|[—-]["”’]\s*\Z""")
_PUNCTUATED = re.compile(r"""[.!?:…,;"”’—]\s*\Z""")
_MID_PHRASE = re.compile(r"[a-z][-‐¬\xad]?\s*\Z")
_LOWER_CASE_WORD = re.compile(r"(?<![\w'’.-])[a-z]+\b(?!\.\w)")
_LEFT_SMALL_IN_TITLES = (
    "a an the and or but nor as at by for from in into of on to upon with her his its their"
)
_SMALL_WORDS = frozenset(_LEFT_SMALL_IN_TITLES.split())


def goes_on(line: str) -> bool:
    """Whether the line starts with a small letter."""
    return line.lstrip()[:1].islower()


def ends_sentence(line: str) -> bool:
    tail = line.rstrip()[-20:]
    return bool(_SENTENCE_END.search(tail)) and not ENDS_IN_TITLE.search(tail)


def is_punctuated(line: str) -> bool:
    """Whether the line ends in punctuation, as a refrain or a speaker's name mostly does."""
    return bool(_PUNCTUATED.search(line.rstrip()[-1:]))


def is_one_phrase(before: str, after: str) -> bool:
    """Whether one line runs into another with no pause, so that nothing belongs between them."""
    return goes_on(after) and bool(_MID_PHRASE.search(before.rstrip()[-2:]))


def is_title_case(line: str) -> bool:
    """Whether a line has the capitals of a title: "The Pool of Tears", "MARK TWAIN"."""
    return not goes_on(line) and _SMALL_WORDS.issuperset(_LOWER_CASE_WORD.findall(line))
