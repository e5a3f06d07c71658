"""Word's DOCX: its body and notes, without headers, comments, and hidden or deleted text."""

import re

from literary_scrabble.files.archives import Archive
from literary_scrabble.files.reading import caution
from literary_scrabble.text.readers import Document
from literary_scrabble.text.readers.markup import (
    Attributes,
    Collector,
    Element,
    Role,
    attribute,
    tags,
)
from literary_scrabble.text.readers.office import TITLE_LEVEL, read_part, with_properties

_NAME = "Word document"
_ROLES = tags(
    block="p",
    line="br cr",
    apart="drawing pict object",
    note="txbxContent",
    # A fallback repeats a text box for old programs, and `rt` is a gloss above a word.
    hidden="del moveFrom Fallback rt",
)
_CHARACTERS = {"tab": " ", "ptab": " ", "sym": " ", "noBreakHyphen": "-"}
_OFF = ("0", "false", "off")


def read(archive: Archive) -> Document:
    collector = _DocxCollector()
    # The body refers to what the other parts define, so it comes last.
    for name in ("word/styles.xml", "word/footnotes.xml", "word/endnotes.xml"):
        read_part(archive, name, collector, _NAME)
    document = read_part(archive, archive.find(r"word/document\d?\.xml")[0], collector, _NAME)
    return with_properties(document, archive, "docProps/core.xml", _NAME)


class _DocxCollector(Collector):
    """Word gives a paragraph's or a run's properties as its first child, not as attributes."""

    def __init__(self) -> None:
        super().__init__()
        self._defining = ""  # The id of the style or note that is being read.
        self._levels = {"Title": TITLE_LEVEL} | {f"Heading{n}": n for n in range(1, 10)}
        self._notes_by_id: dict[str, bytes] = {}
        self._run_is_hidden = False
        self._drop_capital = ""
        self._in_drop_capital = False

    def role_of(self, element: Element, attributes: Attributes) -> Role:
        match element.tag:
            case "r":
                self._run_is_hidden = False
            case "vanish":
                self._run_is_hidden = attribute(attributes, "val") not in _OFF
            case "p":
                self._in_drop_capital = False
            case "framePr":
                self._in_drop_capital = attribute(attributes, "dropCap") in ("drop", "margin")
            case "style":
                self._defining = attribute(attributes, "styleId")
            case "name" if self.parent == "style":  # Ids are translated, and names are not.
                if heading := re.fullmatch(r"[Hh]eading (\d)", attribute(attributes, "val")):
                    self._levels[self._defining] = int(heading[1])
                elif attribute(attributes, "val") == "Title":
                    self._levels[self._defining] = TITLE_LEVEL
            case "pStyle" if (style := attribute(attributes, "val")) in self._levels:
                self._make_heading(self._levels[style])
            case "hyperlink" if attribute(attributes, "anchor"):
                return Role.LINK
            case "altChunk":
                caution("it embeds another document, which is not read; save it again in Word")
            case "footnote" | "endnote":
                self._defining = element.tag + attribute(attributes, "id")
            case "footnoteReference" | "endnoteReference":
                note = element.tag.removesuffix("Reference") + attribute(attributes, "id")
                self.add_note(self._notes_by_id.pop(note, b""))
                self._run_is_hidden = True  # What follows in the run is the note's own marker.
            case tag if tag in _CHARACTERS and self.parent == "r":
                self.text += _CHARACTERS[tag].encode()
        return _ROLES.get(element.tag, Role.INLINE)

    def data(self, text: str) -> None:
        if self.parent != "t" or self._run_is_hidden:
            return
        if self._in_drop_capital:  # Word keeps it in a paragraph of its own.
            self._drop_capital += text
        else:
            super().data(self._drop_capital + text)
            self._drop_capital = ""

    def end(self, tag: str) -> None:
        if self.parent in ("footnote", "endnote"):
            self._notes_by_id[self._defining] = self.cut(self.open[-1])
        super().end(tag)

    def _make_heading(self, level: int) -> None:
        if [element.tag for element in self.open[-2:]] == ["p", "pPr"]:
            self.open[-2].role, self.open[-2].level = Role.HEADING, level
