"""Ordering a DataFrame, and turning it into plain records."""

import pandas as pd

from literary_scrabble.files.rows import Row


def sorted_by(frame: pd.DataFrame, column: str, *, reverse: bool = False) -> pd.DataFrame:
    """Numbers from the highest, text from A to Z, and empty cells last."""
    numeric = pd.api.types.is_numeric_dtype(frame[column])
    return frame.sort_values(
        column,
        ascending=numeric == reverse,
        kind="stable",
        key=None if numeric else lambda text: text.str.casefold(),
    )


def distinct_titles(table: pd.DataFrame) -> "pd.Series[str]":
    """Each book's title, or its name where editions share a title."""
    return table["title"].mask(table["title"].duplicated(keep=False), table["book"])


def plain_rows(frame: pd.DataFrame) -> list[Row]:
    """Python's own numbers, and `None` for an empty cell."""
    return [
        [None if pd.isna(value) else value for value in record.values()]
        for record in frame.to_dict("records")
    ]
