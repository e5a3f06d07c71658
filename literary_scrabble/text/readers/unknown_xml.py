"""XML of a kind that we do not know: everything between its tags."""

from literary_scrabble.files.reading import caution
from literary_scrabble.text.readers import Document, html


def read(text: bytes) -> Document:
    document = html.read(text)
    caution(
        "it is XML of a kind that we do not know, so all of its text counts, with any header, "
        "and words may run together; TEI, FB2 or EPUB would be read exactly"
    )
    return document
