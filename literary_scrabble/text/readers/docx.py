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
_OUTLINE_LEVELS = {str(level - 1): level for level in range(1, 10)}  # "9" is body text.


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
        self._hidden_styles: set[str] = set()
        self._notes_by_id: dict[str, bytes] = {}
        self._paragraph_is_hidden = self._run_is_hidden = False
        self._drop_capital = ""
        self._in_drop_capital = False

    def role_of(self, element: Element, attributes: Attributes) -> Role:
        match element.tag:
            case "r":
                self._run_is_hidden = self._paragraph_is_hidden
            case "p":
                self._in_drop_capital = self._paragraph_is_hidden = False
            case "framePr":
                self._in_drop_capital = attribute(attributes, "dropCap") in ("drop", "margin")
            case "style":
                self._defining = attribute(attributes, "styleId")
            case "name" | "basedOn" | "outlineLvl" | "vanish" if self.depth_in("style"):
                self._define_style(element.tag, attribute(attributes, "val"))
            case "pStyle" | "outlineLvl" if self._is_property_of("p"):
                self._format_paragraph(element.tag, attribute(attributes, "val"))
            case "rStyle" | "vanish" | "vertAlign" if self._is_property_of("r"):
                self._format_run(element.tag, attribute(attributes, "val"))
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

    def _is_property_of(self, tag: str) -> bool:
        """Those from before a tracked change lie deeper, and no longer hold."""
        return [element.tag for element in self.open[-2:]] == [tag, f"{tag}Pr"]

    def _define_style(self, setting: str, value: str) -> None:
        style = self._defining
        match setting:
            case "name" if value == "Title":  # Ids are translated, and names are not.
                self._levels[style] = TITLE_LEVEL
            case "name" if heading := re.fullmatch(r"[Hh]eading (\d)", value):
                self._levels[style] = int(heading[1])
            case "basedOn" if value in self._levels:
                self._levels.setdefault(style, self._levels[value])
            case "outlineLvl" if value in _OUTLINE_LEVELS:
                self._levels[style] = _OUTLINE_LEVELS[value]
            case "outlineLvl":
                self._levels.pop(style, None)
            case "vanish" if value not in _OFF:
                self._hidden_styles.add(style)

    def _format_paragraph(self, setting: str, value: str) -> None:
        paragraph = self.open[-2]
        self._paragraph_is_hidden |= value in self._hidden_styles
        levels = self._levels if setting == "pStyle" else _OUTLINE_LEVELS
        if value in levels:
            paragraph.role, paragraph.level = Role.HEADING, levels[value]

    def _format_run(self, setting: str, value: str) -> None:
        match setting:
            case "rStyle":
                self._run_is_hidden |= value in self._hidden_styles
            case "vanish":
                self._run_is_hidden = value not in _OFF
            case "vertAlign" if value == "superscript":
                self.open[-2].role = Role.RAISED
