"""What a file's format says about the parts of a book."""

from typing import NamedTuple


class Heading(NamedTuple):
    """Where a section starts."""

    level: int
    """1 for the outermost sections."""
    text: str
    """The heading as it stands in the text or, if none is printed, the section's first words."""
    title: str = ""
    """What the table of contents calls a section that has no printed heading."""
