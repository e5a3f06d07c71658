"""Commands on a book's vocabulary: words and qz."""

from typing import Annotated

import typer

from literary_scrabble.api.vocabulary import letter_counts
from literary_scrabble.books import vocabulary
from literary_scrabble.books.word_rules import WordRules
from literary_scrabble.cli.options import BooksArgument, FormatOption, JobsOption, with_word_rules
from literary_scrabble.cli.output import Format, chosen, emit, exit_if_any, progress_bar
from literary_scrabble.folding import counted
from literary_scrabble.parallel import available_cores
from literary_scrabble.shelf.naming import open_book
from literary_scrabble.words.filters import WordFilter


@with_word_rules
def words(
    word_rules: WordRules,
    book: Annotated[str, typer.Argument(help="A shelf name, part of a title or a file.")],
    ascending: Annotated[bool, typer.Option("--ascending", help="From A to Z.")] = False,
    length: Annotated[str | None, typer.Option(metavar="N", help="Such as 7 or 2-4.")] = None,
    containing: Annotated[
        str | None, typer.Option(metavar="LETTERS", help="With any of these letters.")
    ] = None,
    pattern: Annotated[
        str | None, typer.Option(metavar="TEXT", help="? is any letter, * any run of letters.")
    ] = None,
    dropped: Annotated[
        bool, typer.Option("--dropped", help="List what cannot be played instead, and why.")
    ] = False,
    form: FormatOption = None,
) -> None:
    """List a book's playable words, from Z to A.

    Example: literary-scrabble words alice --containing QZ --length 2-5
    """
    wanted = WordFilter.parse(length, containing, pattern)
    opened = open_book(book)
    step = 1 if ascending else -1
    if dropped:
        left_out = vocabulary.dropped_words(opened, word_rules, wanted)[::step]
        shown = ("word", "occurrences", "reason")
        emit(vocabulary.DroppedWord._fields, left_out, form, table_fields=shown)
        return
    listed = vocabulary.listed_words(word_rules.lexicon([opened]), wanted)[::step]
    if chosen(form) is Format.PLAIN:
        emit(["word"], [entry[:1] for entry in listed], form)
    else:
        summary = f"{opened.title}: {counted(len(listed), 'word')}."
        emit(
            vocabulary.ListedWord._fields,
            listed,
            form,
            summary if chosen(form) is Format.TABLE else "",
        )


@with_word_rules
def qz(
    word_rules: WordRules,
    books: BooksArgument = None,
    letters: Annotated[
        str, typer.Option("--letters", metavar="LETTERS", help="The letters to count.")
    ] = "QZ",
    with_words: Annotated[bool, typer.Option("--list", help="Add the words.")] = False,
    jobs: JobsOption = None,
    form: FormatOption = None,
) -> None:
    """Count each book's playable words with a Q or a Z, most first.

    Example: literary-scrabble qz alice emma --letters JX --list
    """
    with progress_bar("Reading") as progress:
        counts, failures = letter_counts(
            books or None, letters, word_rules, jobs or available_cores(), progress
        )
    if counts:
        width = None if with_words else -1
        emit(vocabulary.LetterCount._fields[:width], [count[:width] for count in counts], form)
    exit_if_any(failures)
