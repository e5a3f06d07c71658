"""The chapters command."""

from typing import Annotated

import typer

from literary_scrabble.api.chapters import ChapterRow, chapter_rows
from literary_scrabble.books.word_rules import WordRules
from literary_scrabble.cli.options import FormatOption, with_word_rules
from literary_scrabble.cli.output import Format, chosen, emit
from literary_scrabble.folding import counted
from literary_scrabble.shelf.naming import open_book


@with_word_rules
def chapters(
    word_rules: WordRules,
    book: Annotated[str, typer.Argument(help="A shelf name, part of a title or a file.")],
    form: FormatOption = None,
) -> None:
    """List a book's chapters, with the numbers that BOOK@RANGE takes.

    Example: literary-scrabble chapters alice
    """
    opened = open_book(book)
    rows = chapter_rows(opened, word_rules)
    numbered = sum(row.number > 0 for row in rows)
    if chosen(form) is not Format.TABLE:
        emit(ChapterRow._fields, rows, form)
    elif rows:
        emit(ChapterRow._fields, rows, form, f"{opened.title}: {counted(numbered, 'chapter')}.")
