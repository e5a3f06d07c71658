"""A book's word counts, and the table that stores them."""

from collections.abc import Mapping
from dataclasses import dataclass

_HEADER = "word\tcount\n"


@dataclass(frozen=True)
class Tally:
    """A book's counts before any dictionary is applied, so that every dictionary can use them."""

    words: Mapping[str, int]
    """Each word by the text rules, in upper case."""
    spellings: Mapping[str, int]
    """Each token that does not count as it stands, in lower case: to-day, ma'am, 1st."""

    def to_table(self) -> str:
        """Tab-separated rows: the words, an empty line, then the spellings."""
        return _HEADER + _rows(self.words) + "\n" + _rows(self.spellings)

    @classmethod
    def from_table(cls, table: str) -> "Tally":
        """The inverse of `to_table`. Raises ValueError for anything else."""
        words, spellings = table.split("\n\n")
        return cls(_counts(words.removeprefix(_HEADER.rstrip())), _counts(spellings))


def _rows(counts: Mapping[str, int]) -> str:
    return "".join(f"{word}\t{counts[word]}\n" for word in sorted(counts))


def _counts(rows: str) -> dict[str, int]:
    cells = rows.split()
    return dict(zip(cells[::2], map(int, cells[1::2]), strict=True))
