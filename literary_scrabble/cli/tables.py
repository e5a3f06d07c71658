"""Records as a table for the terminal."""

from collections.abc import Sequence

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from literary_scrabble.files.records import Row, cell_text
from literary_scrabble.folding import printable

_LONG_TABLE = 300
_WRAPPING_FIELDS = ("title", "author", "words", "players", "player")
_HEADINGS = {"qz": "Q/Z"}


def rendered(*parts: RenderableType) -> str:
    """The parts as the terminal should get them: in its width, and in colour if it allows."""
    console = Console(highlight=False, markup=False, emoji=False)
    with console.capture() as capture:
        for part in parts:
            console.print(part)
    return capture.get()


def render_table(fields: Sequence[str], rows: Sequence[Row], summary: str) -> str:
    closing = [Text(printable(line), style="bold") for line in summary.splitlines()]
    return rendered(*([_table(fields, rows)] if rows else []), *closing)


def _table(fields: Sequence[str], rows: Sequence[Row]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=(0, 0, 0, 1), pad_edge=False)
    columns: list[list[str]] = []
    for field, values in zip(fields, zip(*rows, strict=True), strict=True):
        numeric = any(type(value) in (int, float) for value in values)
        cells = [_shown(field, value) for value in values]
        heading = _HEADINGS.get(field, field.replace("_", " ").capitalize())
        wraps = field in _WRAPPING_FIELDS
        longest = max(map(len, [*cells, *(heading.split() if len(fields) > 4 else [heading])]))
        table.add_column(
            heading,
            justify="right" if numeric else "left",
            style="" if columns else "bold",
            overflow="fold",
            # A heading wraps before its column widens, and a name is never cut in two.
            width=None if wraps or longest > 32 else longest,
            no_wrap=not wraps and longest <= 32 and " " not in heading,
        )
        columns.append(cells)
    if len(rows) > _LONG_TABLE and sum(max(map(len, cells)) + 4 for cells in columns) < 70:
        # rich lays out each cell alone, which would take seconds.
        table.add_row(*(Text("\n".join(cells)) for cells in columns))
    else:
        for row in zip(*columns, strict=True):
            table.add_row(*map(Text, row))
    return table


def _shown(field: str, value: object) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:.1%}" if field.endswith("share") else f"{value:.2f}"
        case int() if field not in ("year", "number"):
            return f"{value:,}"
    return cell_text(value)
