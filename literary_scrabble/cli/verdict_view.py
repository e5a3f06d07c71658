"""A ruling as the terminal shows it."""

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from literary_scrabble.books.verdicts import Verdict
from literary_scrabble.folding import printable


def verdict_view(verdict: Verdict) -> RenderableType:
    mark, colour = (
        ("✓", "yellow" if verdict.point_a_tile else "green") if verdict.playable else ("✗", "red")
    )
    headline = Text.assemble(
        (f"{mark} {verdict.word} is {verdict.ruling}.", f"bold {colour}"),
        " ",
        printable(verdict.explanation),
    )
    details = [Text(printable(line)) for line in verdict.advice]
    if quotation := verdict.quotation:
        sentence = Text(quotation.text, style="italic")
        sentence.stylize("bold reverse not italic", quotation.start, quotation.end)
        details = [sentence]
    if verdict.place:
        details.insert(1 if quotation else 0, Text(printable(verdict.place), style="dim"))
    return Group(headline, *(Padding(line, (0, 0, 0, 2), expand=False) for line in details))
