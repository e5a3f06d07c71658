"""RTF: its body and notes, without headers, pictures, link targets, and hidden or deleted text."""

import re

from striprtf.striprtf import rtf_to_text

from literary_scrabble.errors import ReadError
from literary_scrabble.files.decoding import to_utf8
from literary_scrabble.files.limits import MEGABYTE, Limit
from literary_scrabble.files.reading import caution
from literary_scrabble.text.readers import Document
from literary_scrabble.text.titles import distrusting_typist

LIMIT = Limit(50 * MEGABYTE, "the text of an RTF file")
_LONGEST_WRAPPED_LINE = 200
_PICTURE_DATA = re.compile(rb"\s[0-9a-fA-F]{64,}")


def _group(depth: int) -> str:
    """A pattern for a group in braces, with groups inside it to that depth."""
    inner = f"| {_group(depth - 1)}" if depth else ""
    return rf"\{{ (?: [^{{}}\\]++ | \\. {inner} )*+ \}}"


# striprtf would keep the first of these, lose the second and print the third one's target.
_MISREAD = re.compile(
    rf"""\\\\                                                       # a backslash in the text
      | (?P<unseen> \\(?:deleted|v)1?(?![a-z\d])                    # \deleted old\deleted0
            (?: [^{{}}\\]++ | \\(?!plain|deleted0|v0). | {_group(3)} )*+ )
      | \{{ (?:\\\*)? \\footnote\b                                  # \footnote See below.
            (?P<note> (?: [^{{}}\\]++ | \\. | {_group(3)} )*+ ) \}}
      | (?P<link> \\\*\\fldinst )                                   # \*\fldinst HYPERLINK "..."
    """,
    re.VERBOSE | re.DOTALL,
)


def read(data: bytes) -> Document:
    data = _PICTURE_DATA.sub(b"", data)
    LIMIT.check(len(data))
    source = data.decode("cp1252", "replace")
    if _is_cut_short(source):
        raise ReadError("the RTF file is cut short; get a fresh copy")
    if "\\shptxt" in source:
        caution("its text boxes are not read; if they hold part of the book, save it as DOCX")
    text = _plain(_MISREAD.sub(_corrected, source))
    if any(len(line) > _LONGEST_WRAPPED_LINE for line in text.split("\n")):
        text = text.replace("\n", "\n\n")  # Its lines are paragraphs, and not a wrapped e-text's.
    title, author = (_property(name, source) for name in ("title", "author"))
    return distrusting_typist(Document(to_utf8(text.encode(errors="replace")), title, author))


def _is_cut_short(source: str) -> bool:
    if "\\bin" in source:  # A picture's raw bytes can be braces too.
        return not source.rstrip("\0 \r\n").endswith("}")
    unescaped = re.sub(r"\\[\\{}]", "", source)
    return unescaped.count("{") > unescaped.count("}")


def _corrected(found: re.Match[str]) -> str:
    match found.lastgroup:
        case "unseen":
            return "{}"
        case "note":
            return f"{{ [{{{_MISREAD.sub(_corrected, found['note'])}}}] }}"
        case "link":
            return r"\fldinst"
    return found[0]


def _plain(source: str) -> str:
    try:
        return str(rtf_to_text(source, errors="replace"))  # type: ignore[no-untyped-call]
    except (LookupError, TypeError, ValueError, OverflowError):
        raise ReadError("the RTF file is damaged; save it again as DOCX, and use that") from None


def _property(name: str, source: str) -> str:
    found = re.search(rf"\{{\\{name} ([^{{}}]*)\}}", source)
    return _plain(f"{{{found[1]}}}") if found else ""
