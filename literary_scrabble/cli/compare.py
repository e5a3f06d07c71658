"""Commands that make reports: compare and sheet."""

from pathlib import Path
from typing import Annotated

import typer

from literary_scrabble.api import reports
from literary_scrabble.books.word_rules import WordRules
from literary_scrabble.cli.options import (
    BooksArgument,
    FormatOption,
    JobsOption,
    SeedOption,
    with_word_rules,
)
from literary_scrabble.cli.output import emit, exit_if_any, progress_bar, tell
from literary_scrabble.errors import InputError, WriteError
from literary_scrabble.files.rows import as_csv, as_json
from literary_scrabble.files.writing import write_atomically
from literary_scrabble.parallel import available_cores
from literary_scrabble.shelf.batches import files_among, load_batch

_PAGE = (".html", ".htm")
_NARROW = ["book", "tokens", "vocabulary", "vocabulary_20k", "qz", "qz_share", "mean_best"]
_NARROW_WITH_GAMES = ["book", "vocabulary", "qz", "played_out_share", "mean_score", "bingos"]


@with_word_rules
def compare(
    word_rules: WordRules,
    books: BooksArgument = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save a report (.html), or .csv or .json.")
    ] = None,
    sort: Annotated[
        str | None,
        typer.Option(metavar="COLUMN", help="Numbers from the highest, text from A to Z."),
    ] = None,
    reverse: Annotated[bool, typer.Option("--reverse", help="Sort the other way.")] = False,
    games: Annotated[
        int, typer.Option(min=0, metavar="N", help="Add playability, from N bot games a book.")
    ] = 0,
    seed: SeedOption = 0,
    jobs: JobsOption = None,
    form: FormatOption = None,
) -> None:
    """Put books side by side, in a table or a report.

    Example: literary-scrabble compare --sort qz --out classics.html
    """
    columns = reports.columns(games, sort)
    if out:
        _check_destination(out, (*_PAGE, ".csv", ".json"), books or [])
    jobs = jobs or available_cores()
    with progress_bar("Reading") as progress:
        batch = load_batch(books or None, word_rules, jobs, progress)
    if batch.lexicons:
        with progress_bar("Playing") as progress:
            compared = reports.comparison(batch.lexicons, word_rules, games, seed, jobs, progress)
        if sort or reverse:
            compared.sort(sort or "book", reverse=reverse)
        if out is None:
            shown = _NARROW_WITH_GAMES if games else _NARROW
            if sort and sort not in shown:
                shown = [*shown[:-2], sort]
            emit(columns, compared.rows, form, table_fields=shown)
        elif out.suffix.lower() in _PAGE:
            _save(out, reports.report_page(compared))
        else:
            write_out = as_csv if out.suffix.lower() == ".csv" else as_json
            _save(out, write_out(columns, compared.rows))
    exit_if_any(batch.failures)


@with_word_rules
def sheet(
    word_rules: WordRules,
    book: Annotated[str, typer.Argument(help="A shelf name, part of a title or a file.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The HTML page to write.")],
) -> None:
    """Make a crib sheet to print for the table.

    Example: literary-scrabble sheet alice --out alice.html
    """
    _check_destination(out, _PAGE, [book])
    _save(out, reports.sheet_page(book, word_rules))


def _check_destination(out: Path, suffixes: tuple[str, ...], books: list[str]) -> None:
    """Refuse before the work is done, not after."""
    if out.suffix.lower() not in suffixes:
        raise InputError(f"--out takes a file ending in {' or '.join(suffixes)}, not {out}.")
    if not out.parent.is_dir():
        raise WriteError(f"Cannot write {out}: its folder does not exist.")
    if out.exists() and out.resolve() in map(Path.resolve, files_among(books)):
        raise InputError(f"{out} is one of the books being read.", hint="Choose another --out.")


def _save(out: Path, content: str) -> None:
    write_atomically(out, content)
    tell(f"Wrote {out}.")
