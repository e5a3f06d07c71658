"""Word lists as people save them: a word a line, perhaps with a title or definitions."""

import re
import string

from literary_scrabble.errors import ReadError
from literary_scrabble.files.reading import FilePath, blaming, read_bytes, text_in
from literary_scrabble.folding import fold

_BARE = (string.ascii_letters + "\n").encode()
_ENTRY = re.compile(
    r"""(?: [-*•]\s+ | \d+[.)]?[\s,;]+ )?               # "- ", or "12. "
        ["']? ( [^\W\d_]+ (?:['’-]?[^\W_]+)*+ ) ["']?   # owl, don't, or "owl" from a spreadsheet
        (.*)                                            # : a bird
    """,
    re.VERBOSE,
)
_DEFINITION_MARK = re.compile(r"\t|\s*[:,;=#\[(]|\s+[-–—]\s")
_TITLE_WORDS = re.compile(
    r"""\b(?: (?:word)?lists? | words | dictionary | lexicon    # Club word list
            | scrabble | sowpods                                # SOWPODS
            | edition | copyright | \d{4} )\b                   # Second edition, 2024
    """,
    re.VERBOSE | re.IGNORECASE,
)
_COLUMN_HEADING = re.compile(
    r"""["']? words? ["']? \s*[\t,;]\s*                                 # "Word",
        ["']? (?:definition|meaning|score|points|count|notes?) s?\b     # "Meaning"
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LIST_NAMES = {"Word", "Words", "Wordlist", "Dictionary", "word", "words"}
_WITH_COMMAS = re.compile(r"[A-Za-z]+(?:\s*[,;]\s*[A-Za-z]+)*[,;]?")
_WITH_SPACES = re.compile(r"[a-z]{2,}(?: +[a-z]{2,})*|[A-Z]{2,}(?: +[A-Z]{2,})*")


def read_wordlist(path: FilePath, *, may_be_empty: bool = False) -> list[str]:
    """The file's words in upper case, in the file's order, duplicates included."""
    with blaming(path):
        words = _parse(text_in(read_bytes(path)))
        if not words and not may_be_empty:
            raise ReadError("the word list is empty")
        return words


def _parse(data: bytes) -> list[str]:
    first_line = data[:20].partition(b"\n")[0].decode(errors="ignore")
    if not data.translate(None, _BARE) and first_line not in _LIST_NAMES:
        return data.upper().decode().split()  # Most lists are bare words, and they are long.
    lines = [line.strip() for line in fold(data.decode()).split("\n")]
    lines = [line for line in lines if not line.startswith("#")]
    entries = [(number, m) for number, line in enumerate(lines) if (m := _ENTRY.match(line))]
    if _runs_on(texts := [entry[0] for _, entry in entries]):
        return re.findall("[A-Z]+", " ".join(texts).upper())
    titles = 0
    while titles < min(3, len(entries) - 1) and _is_title(entries[titles : titles + 20]):
        titles += 1
    return [entry[1].upper() for _, entry in entries[titles:]]


def _runs_on(lines: list[str]) -> bool:
    """Whether it has several words a line, as opposed to a word and its definition."""
    if len(lines) == 1:
        return bool(_WITH_COMMAS.fullmatch(lines[0]) or _WITH_SPACES.fullmatch(lines[0]))
    # A spreadsheet's empty cell also leaves a comma at the end, but puts no space after one.
    wraps = any(line.endswith(",") and ", " in line for line in lines)
    return wraps and all(map(_WITH_COMMAS.fullmatch, lines))


def _is_title(entries: list[tuple[int, re.Match[str]]]) -> bool:
    """Whether the first line stands apart from those below it. In doubt, it is a word."""
    (line_number, first), *below = entries
    word, rest = first.groups()
    cased_alike = any(_case(entry[1]) == _case(word) for _, entry in below[-3:])
    sounds_like_one = bool(_TITLE_WORDS.search(first[0]))
    if not rest.strip(" \t,;"):
        return word in _LIST_NAMES and not cased_alike
    if _COLUMN_HEADING.match(first[0]):
        return True
    if _DEFINITION_MARK.match(rest):
        return sounds_like_one and not cased_alike
    tails = [entry[2] for _, entry in below]
    defined_alike = (
        sum(t[:1] == " " and not _DEFINITION_MARK.match(t) for t in tails) > len(tails) / 2
    )
    if sounds_like_one and not (cased_alike and defined_alike):
        return True
    if word.isupper() and rest.lstrip()[:1].islower():
        return False  # "AA rough lava"
    gap_below = below[0][0] > line_number + 1
    rest_is_packed = below[-1][0] - below[0][0] < 2 * (len(below) - 1)
    return (gap_below and rest_is_packed) or not cased_alike


def _case(word: str) -> tuple[bool, bool]:
    return word.isupper(), word.islower()
