"""Records as a table for the terminal."""

from collections.abc import Sequence

from rich import box
from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from literary_scrabble.files.rows import Row, cell_text
from literary_scrabble.folding import printable

_LONG_TABLE = 300
_LONGEST_UNBROKEN = 28
_WRAPPING_FIELDS = ("title", "author", "words", "players", "player")
_HEADINGS = {
    "qz": "Q/Z",
    "number": "No.",
    "qz_share": "Q/Z share",
    "spellable_qz": "Q/Z in reach",
    "vocabulary_20k": "In 20,000",
    "played_out_share": "Played out",
    "no_word_share": "No word",
}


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
    values = list(zip(*rows, strict=True))
    columns = [[_shown(field, v) for v in own] for field, own in zip(fields, values, strict=True)]
    headings = [_HEADINGS.get(field, field.replace("_", " ").capitalize()) for field in fields]
    widths = [max(map(cell_len, [h, *cells])) for h, cells in zip(headings, columns, strict=True)]
    cramped = sum(widths) + 2 * len(widths) > Console().width
    for n, field in enumerate(fields):
        # When room is short, headings and prose wrap, and a name is never cut in two.
        longest = max(map(cell_len, [*headings[n].split(), *columns[n]]))
        fixed = cramped and field not in _WRAPPING_FIELDS and longest <= _LONGEST_UNBROKEN
        table.add_column(
            headings[n],
            justify="right" if any(type(v) in (int, float) for v in values[n]) else "left",
            style="" if n else "bold",
            overflow="fold",
            width=longest if fixed else None,
            no_wrap=fixed and " " not in headings[n],
        )
    if len(rows) > _LONG_TABLE and not cramped:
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
