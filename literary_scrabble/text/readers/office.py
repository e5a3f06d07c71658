"""What Word's and OpenDocument's archives have in common."""

from literary_scrabble.files.archives import Archive
from literary_scrabble.files.decoding import to_utf8
from literary_scrabble.files.limits import XML_LIMIT
from literary_scrabble.text.readers import Document
from literary_scrabble.text.readers.markup import (
    Attributes,
    Collector,
    Element,
    Role,
    read_xml,
    tags,
)
from literary_scrabble.text.titles import distrusting_typist

TITLE_LEVEL = 0
"""The heading level of a paragraph in the Title style, which starts no section."""

# OpenDocument's first creator started the file, and its second only saved it last.
_PROPERTIES = tags(title="title", author="initial-creator creator")


def read_part(archive: Archive, name: str, collector: Collector, format_name: str) -> Document:
    """What the collector makes of one XML file in the archive, which may be absent."""
    if name not in archive.names:
        return Document(b"")
    return read_xml(to_utf8(archive.read(name, XML_LIMIT)), collector, format_name)


def with_properties(document: Document, archive: Archive, name: str, format_name: str) -> Document:
    """The document with the title and author in that part of the archive, if they look right."""
    properties = read_part(archive, name, _PropertyCollector(), format_name)
    found = distrusting_typist(document._replace(title=properties.title, author=properties.author))
    return found._replace(headings=tuple(h for h in found.headings if h.level != TITLE_LEVEL))


class _PropertyCollector(Collector):
    def role_of(self, element: Element, attributes: Attributes) -> Role:
        return _PROPERTIES.get(element.tag, Role.INLINE)
