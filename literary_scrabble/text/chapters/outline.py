"""Where a text's chapters begin and end."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import NamedTuple


class Opening(NamedTuple):
    """A heading that may open a chapter, at a byte offset of the text."""

    start: int
    title: str


class ChapterSpan(NamedTuple):
    """A chapter's place in a text, in bytes. Chapter 0 is what comes before the first."""

    number: int
    title: str
    start: int
    end: int


@dataclass(frozen=True)
class Outline:
    """A text with its chapters, which cover it whole. There are no spans if none was found."""

    text: bytes
    spans: tuple[ChapterSpan, ...] = ()

    def at(self, offset: int) -> ChapterSpan | None:
        """The chapter that holds a byte of the text."""
        after = bisect_right(self.spans, offset, key=lambda span: span.start)
        return self.spans[after - 1] if after else None

    def between(self, first: int, last: int) -> "Outline":
        """Only the chapters from `first` to `last`, under their own numbers."""
        spans = [span for span in self.spans if first <= span.number <= last]
        cut = spans[0].start
        moved = [span._replace(start=span.start - cut, end=span.end - cut) for span in spans]
        return Outline(self.text[cut : spans[-1].end], tuple(moved))
