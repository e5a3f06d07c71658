"""The comparison as one HTML page."""

from typing import Any, NamedTuple

from literary_scrabble.reports.charts import draw_charts
from literary_scrabble.reports.comparison import COLUMNS, FIXED_TOKENS, PLAYABILITY, Comparison
from literary_scrabble.reports.pages import render

# Each column that the page shows, with its heading and the form of its values.
_SHOWN = {
    "title": ("Book", "{}"),
    "tokens": ("Length", "{:,}"),
    "vocabulary": ("Playable words", "{:,}"),
    "vocabulary_20k": (f"In {FIXED_TOKENS:,}", "{:,}"),
    "qz": ("Q/Z words", "{:,}"),
    "qz_share": ("Q/Z share", "{:.1%}"),
    "q_without_u": ("Q, no U", "{:,}"),
    "two_letter": ("Two letters", "{:,}"),
    "seven_eight_letter": ("Seven, eight", "{:,}"),
    "unique": ("Its own", "{:,}"),
    "top_word": ("Top word", "{}"),
    "mean_best": ("Mean best", "{:.1f}"),
    "played_out_share": ("Played out", "{:.0%}"),
    "mean_score": ("Game score", "{:.0f}"),
    "bingos": ("Bingos", "{:.2f}"),
}


class Finding(NamedTuple):
    question: str
    answer: str
    figure: str
    detail: str


def report_page(comparison: Comparison) -> str:
    table = comparison.table
    books = [
        dict(zip(table.columns, row, strict=True)) | {"title": title}
        for row, title in zip(comparison.rows, comparison.titles, strict=True)
    ]
    meanings = COLUMNS | PLAYABILITY
    return render(
        "report.html",
        comparison.rules,
        books=books,
        findings=_findings(books),
        columns=[(name, *_SHOWN[name], meanings[name]) for name in _SHOWN if name in table],
        charts=draw_charts(comparison),
    )


def _findings(books: list[dict[str, Any]]) -> list[Finding]:
    def highest(column: str) -> dict[str, Any]:
        return max(books, key=lambda book: book[column] or 0)

    richest, densest = highest("vocabulary"), highest("vocabulary_20k")
    most_qz, keenest = highest("qz"), highest("qz_share")
    hardest, easiest = min(books, key=lambda book: book["mean_best"]), highest("mean_best")
    alone = len(books) == 1

    def leader(book: dict[str, Any], first: dict[str, Any]) -> str:
        if alone:
            return "it has"
        return "it leads too, with" if book is first else f"{book['title']} leads, with"

    for_length = ""
    if densest["vocabulary_20k"]:
        for_length = (
            f" In {FIXED_TOKENS:,} words of text {leader(densest, richest)} "
            f"{densest['vocabulary_20k']:,}."
        )
    against = (
        "" if easiest is hardest else f", against {easiest['mean_best']:.1f} in {easiest['title']}"
    )
    return [
        Finding(
            "How rich" if alone else "The richest",
            richest["title"],
            f"{richest['vocabulary']:,}",
            f"playable words.{for_length}",
        ),
        Finding(
            "Q and Z" if alone else "Best for Q and Z",
            most_qz["title"],
            f"{most_qz['qz']:,}",
            f"words with a Q or a Z. By share {leader(keenest, most_qz)} "
            f"{keenest['qz_share']:.1%}.",
        ),
        Finding(
            "How hard" if alone else "The hardest",
            hardest["title"],
            f"{hardest['mean_best']:.1f}",
            f"points for the best word on an average rack{against}.",
        ),
    ]
