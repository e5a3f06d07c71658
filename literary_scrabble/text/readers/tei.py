"""TEI: the reading text of a scholarly edition, without its header and apparatus."""

import re

from literary_scrabble.files.reading import caution
from literary_scrabble.text.readers import Document
from literary_scrabble.text.readers.markup import (
    Attributes,
    Collector,
    Element,
    Role,
    read_xml,
    tags,
)

_DIVISIONS = ["div", *(f"div{depth}" for depth in range(8))]
_ROLES = tags(
    block="""text front body back p ab lg sp speaker head item cell trailer byline dateline opener
        closer salute signed epigraph argument titlePart docAuthor docImprint docEdition castItem
        """
    + " ".join(_DIVISIONS),
    line="l line",
    apart="""w s stage label gap space milestone figure graphic addrLine role roleDesc pubPlace
        publisher docDate forename surname q said quote""",
    note="note",
    link="ref",
    hidden="""teiHeader standOff facsimile fw del figDesc desc binaryObject metamark index interp
        interpGrp witDetail wit idno""",
)
_TITLE_STATEMENT = tags(title="title", author="author")
_CORRECTED = ("sic", "orig", "abbr", "am")
_LOOKS = ("rend", "rendition", "style")
_HYPHENS = (b"-", "¬".encode())
_EDITION = re.compile(r" ?[:(\[][^:(\[]*\b(?:edition|electronic|version)\b.*", re.IGNORECASE)


def read(text: bytes) -> Document:
    document = read_xml(text, _TeiCollector(), "TEI file")
    return document._replace(title=_EDITION.sub("", document.title[:500]))


class _TeiCollector(Collector):
    _word_goes_on = False
    _has_reading = False

    def role_of(self, element: Element, attributes: Attributes) -> Role:
        match element.tag:
            case "title" | "author" if self.parent == "titleStmt":
                return _TITLE_STATEMENT[element.tag]
            case "head" if self.parent in _DIVISIONS:
                element.level = self.depth_in(*_DIVISIONS)
                return Role.HEADING
            case tag if tag in _DIVISIONS and attributes.get("type", "").lower() == "chapter":
                element.level = self.depth_in(*_DIVISIONS) + 1
                return Role.CHAPTER
            case "hi" if any("sup" in attributes.get(name, "") for name in _LOOKS):
                return Role.RAISED
            case "include" if not self.depth_in("teiHeader"):
                caution("it includes other files, which are not read; join them into one first")
            case "lb" | "pb" | "cb":
                self._turn_line(element.tag, attributes.get("break"))
            case "note" if attributes.get("type") == "editorial":
                self.add_note(b"")
                return Role.HIDDEN
            case "app" | "choice":
                self._has_reading = False
            case "lem" | "rdg" | "seg" | "unclear" if self.parent in ("app", "rdgGrp", "choice"):
                # Of several readings, the first is the text.
                if self._has_reading:
                    return Role.HIDDEN
                self._has_reading = True
            case tag if tag in _CORRECTED and self.parent == "choice":
                return Role.HIDDEN
        return _ROLES.get(element.tag, Role.INLINE)

    def data(self, text: str) -> None:
        if self._word_goes_on and not self.depth_in("fw"):  # A page's head may come between.
            text = text.lstrip()
            self._word_goes_on = not text
        super().data(text)

    def _turn_line(self, tag: str, breaks_word: str | None) -> None:
        """Start the source's next line, column or page, which a word may run on to."""
        if breaks_word == "no":
            self._trim(b" \t\n")
            if self.text.endswith(_HYPHENS):  # It may be a real one, which the text rules judge.
                self.text += b"\n"
            self._word_goes_on = True
        elif tag == "lb" or breaks_word == "yes" or self.text.endswith(_HYPHENS):
            self._trim(b" \t")
            if not (self._word_goes_on or self.text.endswith(b"\n")):
                self.text += b"\n"

    def _trim(self, unwanted: bytes) -> None:
        start = self.open[-1].start
        while len(self.text) > start and self.text[-1] in unwanted:
            self.text.pop()
