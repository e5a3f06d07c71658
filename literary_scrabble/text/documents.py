"""A file of any format that we read, as the text of the work with its title and author."""

import re
from importlib import import_module

from literary_scrabble.errors import ReadError
from literary_scrabble.files.kinds import as_text
from literary_scrabble.files.reading import unpacked
from literary_scrabble.text.boilerplate import keep_work
from literary_scrabble.text.readers import FORMATS, Document
from literary_scrabble.text.titles import title_and_author

_OPENING_BYTES = 8192


def read_document(data: bytes, file_name: str = "") -> Document:
    """The work in a file's bytes. Call it inside `blaming`, which names the file in errors."""
    content = unpacked(data)
    if isinstance(content, bytes):
        if not re.search(rb"\S", content):
            raise ReadError("it is empty")
        content = as_text(content)
        head = content[:_OPENING_BYTES]
        row = next(row for row in FORMATS if row.opening and re.search(row.opening, head))
    else:
        row = next(row for row in FORMATS if row.member)
    whole: Document = import_module(f"literary_scrabble.text.readers.{row.reader}").read(content)
    work = keep_work(whole.text, from_gutenberg=whole.from_gutenberg)
    return Document(work, *title_and_author(whole.text, whole.title, whole.author))
