"""What a file's format says about the parts of a book."""

from typing import NamedTuple

UNTITLED = "(untitled)"
"""The title of a section that the file marks, but does not name."""


class Heading(NamedTuple):
    """Where a section starts."""

    level: int
    """1 for the outermost sections."""
    text: str
    """The heading as it stands in the text or, if none is printed, the section's first line."""
    title: str = ""
    """What the table of contents calls a section that has no printed heading."""


def first_line(section: bytes) -> str:
    """As much of a section's first line as it takes to find the section again."""
    return " ".join(section.lstrip()[:200].partition(b"\n")[0].decode(errors="ignore").split())
