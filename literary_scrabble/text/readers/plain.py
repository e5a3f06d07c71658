"""Plain text."""

from literary_scrabble.text.readers import Document


def read(text: bytes) -> Document:
    return Document(text)
