"""The word counts of each chapter, and the table that stores them for a classic."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from literary_scrabble.text.tally import Tally

_TIMES = "x"


class Chapter(NamedTuple):
    number: int
    title: str
    tally: Tally


def added_up(tallies: Iterable[Tally]) -> Tally:
    words, spellings = Counter[str](), Counter[str]()
    for tally in tallies:
        words.update(tally.words)
        spellings.update(tally.spellings)
    return Tally(dict(words), dict(spellings))


@dataclass(frozen=True)
class ChapterTable:
    """Titles, words and spellings, in three blocks of tab-separated rows.

    A word's row lists its chapters, each with its count if that is above 1: `OWL<tab>2 5x3`.
    So one word can be looked up without parsing the rest.
    """

    text: str

    @classmethod
    def of(cls, chapters: Sequence[Chapter]) -> "ChapterTable":
        """The table for all of a book's chapters."""
        if chapters[0].number:
            chapters = [Chapter(0, "", Tally({}, {})), *chapters]
        titles = "".join(f"{chapter.number}\t{chapter.title}\n" for chapter in chapters)
        words = _rows([chapter.tally.words for chapter in chapters])
        spellings = _rows([chapter.tally.spellings for chapter in chapters])
        return cls(f"{titles}\n{words}\n{spellings}")

    def titles(self) -> tuple[str, ...]:
        rows = self.text[: self.text.index("\n\n")].split("\n")
        return tuple(row.partition("\t")[2] for row in rows)

    def tallies(self) -> list[Tally]:
        _, words, spellings = self.text.split("\n\n")
        size = len(self.titles())
        return list(map(Tally, _by_chapter(words, size), _by_chapter(spellings, size)))

    def chapters_with(self, word: str) -> dict[int, int]:
        start = self.text.find(f"\n{word}\t") + 1
        return dict(_places(self.text[start : self.text.index("\n", start)])) if start else {}


def _rows(chapters: list[Mapping[str, int]]) -> str:
    places = defaultdict(list)
    for number, counts in enumerate(chapters):
        for word, count in counts.items():
            places[word].append(f"{number}{_TIMES}{count}" if count > 1 else str(number))
    return "".join(f"{word}\t{' '.join(places[word])}\n" for word in sorted(places))


def _by_chapter(rows: str, size: int) -> list[dict[str, int]]:
    chapters: list[dict[str, int]] = [{} for _ in range(size)]
    for row in rows.splitlines():
        word = row.partition("\t")[0]
        for number, count in _places(row):
            chapters[number][word] = count
    return chapters


def _places(row: str) -> Iterator[tuple[int, int]]:
    for place in row.split()[1:]:
        number, _, count = place.partition(_TIMES)
        yield int(number), int(count or 1)
