"""The shelf commands: list, add, get, search and remove."""

from pathlib import Path
from typing import Annotated

import typer

from literary_scrabble.api.shelf import add_book, remove_book
from literary_scrabble.books.book import NLTK_PREFIX, read_book
from literary_scrabble.books.word_rules import WordRules
from literary_scrabble.cli.options import FormatOption, with_word_rules
from literary_scrabble.cli.output import emit, exit_if_any, progress_bar, tell
from literary_scrabble.errors import InputError, LiteraryScrabbleError, ReadError
from literary_scrabble.shelf.batches import files_in
from literary_scrabble.shelf.classics import classics
from literary_scrabble.shelf.contents import attach_text, shelf_books
from literary_scrabble.shelf.naming import shelf_book, whole_name

shelf = typer.Typer(
    no_args_is_help=True,
    help="Manage the bundled classics and your own books.\n\nExample: literary-scrabble shelf list",
)
Replace = Annotated[bool, typer.Option("--replace", help="Overwrite what the shelf has.")]
_BOOK_FIELDS = ("name", "title", "author", "year", "vocabulary", "has_text")


@shelf.command("list")
@with_word_rules
def list_books(word_rules: WordRules, form: FormatOption = None) -> None:
    """List the books on the shelf.

    Example: literary-scrabble shelf list
    """
    rows = [
        (b.name, b.title, b.author, b.year, len(word_rules.lexicon_or_empty([b])), b.has_text)
        for b in shelf_books()
    ]
    emit(_BOOK_FIELDS, rows, form)


@shelf.command()
def add(
    files: Annotated[list[str], typer.Argument(help="Text, HTML, EPUB, zip or gzip, or folders.")],
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Default: made from its title.")
    ] = None,
    text_for: Annotated[
        str | None, typer.Option(metavar="BOOK", help="Only keep the text, to quote this book.")
    ] = None,
    replace: Replace = False,
    form: FormatOption = None,
) -> None:
    """Put your own books on the shelf, which keeps a copy of each.

    Example: literary-scrabble shelf add persuasion.epub
    """
    failures: list[LiteraryScrabbleError] = []
    sources = _sources(files, failures)
    if name is not None and text_for is not None:
        raise InputError("Use --name for a new book or --text-for for one on the shelf, not both.")
    if len(sources) > 1 and (name is not None or text_for is not None):
        raise InputError(f"--name and --text-for take one file, and here are {len(sources)}.")
    if text_for is not None and sources:
        book = shelf_book(text_for)
        attach_text(book, read_book(sources[0]), replace=replace)
        tell(f"{book.name} can now be quoted. Its playable words are unchanged.")
        return
    added = []
    with progress_bar("Adding") as progress:
        for done, source in enumerate(sources):
            progress(done, len(sources))
            try:
                book = add_book(source, name, replace=replace)
                added.append((book.name, book.title, book.author))
            except ReadError as error:
                failures.append(error)
    if added:
        emit(_BOOK_FIELDS[:3], added, form, f"Added. Play with --book {added[-1][0]}")
    exit_if_any(failures)


@shelf.command()
def get(
    books: Annotated[
        list[str] | None, typer.Argument(help="Bundled books, or Project Gutenberg numbers.")
    ] = None,
    every: Annotated[bool, typer.Option("--all", help="The text of every bundled book.")] = False,
    replace: Replace = False,
) -> None:
    """Download from Project Gutenberg: a classic's text for quotations, or a new book.

    Example: literary-scrabble shelf get alice 105
    """
    from literary_scrabble.shelf.gutenberg import fetch_book
    from literary_scrabble.shelf.mirror import Mirror, MirrorUnavailableError

    wanted = [*(books or ()), *(classic.name for classic in classics() if every)]
    if not wanted:
        raise InputError("Name a bundled book or a Project Gutenberg number, or use --all.")
    mirror = Mirror()
    failures: list[LiteraryScrabbleError] = []
    for name in dict.fromkeys(wanted):
        try:
            with progress_bar(f"Fetching {name}") as progress:
                book, fetched = fetch_book(name, mirror, progress, replace=replace)
        except MirrorUnavailableError as error:
            failures.append(error)
            break
        except LiteraryScrabbleError as error:
            failures.append(error)
        else:
            tell(f"{'Fetched' if fetched else 'Already here:'} {book.name} ({book.title}).")
    exit_if_any(failures)


@shelf.command()
def search(
    text: Annotated[list[str], typer.Argument(help="Words of a title or an author's name.")],
    limit: Annotated[int, typer.Option(min=1, metavar="N", help="At most N books.")] = 50,
    refresh: Annotated[bool, typer.Option("--refresh", help="Fetch the catalogue anew.")] = False,
    form: FormatOption = None,
) -> None:
    """Look in Project Gutenberg's catalogue, which is kept after its first download.

    Example: literary-scrabble shelf search austen persuasion
    """
    from literary_scrabble.shelf.gutenberg import CatalogueEntry, search_catalogue
    from literary_scrabble.shelf.mirror import Mirror

    with progress_bar("Fetching the catalogue") as progress:
        found = search_catalogue(" ".join(text), Mirror(), progress, refresh=refresh)
    summary = "No book matches."
    if found:
        shown = f"The first {limit} of {len(found):,}. " if len(found) > limit else ""
        summary = f"{shown}Fetch one with: literary-scrabble shelf get {found[0].number}"
    emit(CatalogueEntry._fields, found[:limit], form, summary)


@shelf.command()
def remove(names: Annotated[list[str], typer.Argument(help="Shelf names.")]) -> None:
    """Delete your copy of a book. A bundled book loses only its text.

    Example: literary-scrabble shelf remove persuasion
    """
    for name in dict.fromkeys([whole_name(name) for name in names]):
        remove_book(name)
        tell(f"Removed your copy of {name}.")


def _sources(files: list[str], failures: list[LiteraryScrabbleError]) -> list[Path | str]:
    sources: list[Path | str] = []
    for file in files:
        try:
            is_nltk = file.startswith(NLTK_PREFIX)
            sources += [file] if is_nltk else files_in(Path(file))
        except ReadError as error:
            failures.append(error)
    return sources
