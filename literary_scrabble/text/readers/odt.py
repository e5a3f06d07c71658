"""OpenDocument text: its body and notes, without headers, comments and deleted text."""

from literary_scrabble.errors import ReadError
from literary_scrabble.files.archives import Archive
from literary_scrabble.files.kinds import SAVE_AS_TEXT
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

_NAME = "OpenDocument file"
_MANIFEST = "META-INF/manifest.xml"
_ROLES = tags(
    block="p",
    line="line-break",
    apart="number",
    note="note frame custom-shape",
    hidden="""automatic-styles scripts forms tracked-changes annotation note-citation ruby-text
        hidden-text binary-data object desc index-title-template""",
)


def read(archive: Archive) -> Document:
    if _MANIFEST in archive.names and b"encryption-data" in archive.read(_MANIFEST):
        raise ReadError("the document needs a password; save a copy without one, and use that")
    document = read_part(archive, "content.xml", _OdtCollector(), _NAME)
    return with_properties(document, archive, "meta.xml", _NAME)


class _OdtCollector(Collector):
    def __init__(self) -> None:
        super().__init__()
        self._style = ""
        self._hidden_styles: set[str] = set()

    def role_of(self, element: Element, attributes: Attributes) -> Role:
        is_hidden = attribute(attributes, "display") == "none"
        match element.tag:
            case "spreadsheet" | "presentation" | "drawing" if self.depth_in("text") == 0:
                raise ReadError(f"it is an OpenDocument {element.tag}, not a book; {SAVE_AS_TEXT}")
            case "style":
                self._style = attribute(attributes, "name")
            case "text-properties" if is_hidden:
                self._hidden_styles.add(self._style)
            case _ if is_hidden or attribute(attributes, "style-name") in self._hidden_styles:
                return Role.HIDDEN
            case "s" | "tab":
                self.data(" ")
            case "title" if self.parent not in ("p", "h", "span"):  # A picture's, not a field.
                return Role.HIDDEN
            case "a" if attribute(attributes, "href").startswith("#"):
                return Role.LINK
            case "p" if attribute(attributes, "style-name") == "Title":
                element.level = TITLE_LEVEL
                return Role.HEADING
            case "h":
                level = attribute(attributes, "outline-level")
                element.level = int(level) if level.isdecimal() and len(level) < 3 else 1
                return Role.HEADING
        return _ROLES.get(element.tag, Role.INLINE)
