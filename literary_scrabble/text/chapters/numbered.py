"""Which of the numbered headings are a book's chapters: those that count upwards through it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from statistics import median

from literary_scrabble.text.chapters.headings import VOLUME_WORDS, NumberedHeading
from literary_scrabble.text.chapters.outline import Opening

# What a heading adds to a series. One that simply comes next adds 1.
_CRAMPED = 0.9  # It has no empty line above it.
_PAGED = 0.8  # A number follows it, as a page's does in a running head.
_BORROWED = 0.5  # "VII. The Title" comes after "ADVENTURE VI."
_MISPRINTED = -0.1  # Its number or its form is wrong, so it counts only between its neighbours.
_AFTER_A_GAP = 0.4  # The heading before it is missing.
_RESTART = -0.5  # It is a first chapter again, with no volume's heading to say why.
_JUMP = -1.5  # Its number has nothing to do with the last.

# A book may put one title beside its number, and all the others below theirs.
_KINDRED = {"roman alone": "roman titled", "digits alone": "digits titled"}
_LONGEST_CONTENTS_ENTRY = 1500
_LONGEST_PAGE = 4500
_VOLUME_HEADING_REACH = 1200


@dataclass(frozen=True)
class Series:
    """Headings of one style that count upwards, perhaps from 1 again in each volume."""

    word: str
    highest: int
    openings: list[Opening]


@dataclass(frozen=True, slots=True)
class _Link:
    heading: NumberedHeading
    number: int
    score: float
    before: "_Link | None"


def all_series(headings: Sequence[NumberedHeading], size: int) -> Iterator[Series]:
    """The best series in each style of heading, for a text of `size` bytes."""
    found = defaultdict(list)
    for heading in headings:
        found[heading.style].append(heading)
    styles = {style: _without_contents(alike, size) for style, alike in found.items()}
    volumes = [heading for word in VOLUME_WORDS for heading in styles.get(word, [])]
    volume_before = _volume_before(headings, set(volumes))
    for style, alike in styles.items():
        if not alike:
            continue
        word = alike[0].word
        kindred = styles.get("roman titled" if word else _KINDRED.get(style, ""), [])
        candidates = sorted([*alike, *kindred], key=lambda heading: heading.start)
        links = _best_chain(candidates, style, volume_before)
        if links and (word or not _are_page_numbers(links)):
            openings = _openings(links, {} if word in VOLUME_WORDS else volume_before)
            yield Series(word, max(link.number for link in links), openings)


def _without_contents(headings: list[NumberedHeading], size: int) -> list[NumberedHeading]:
    """Leave out each rising run with next to no text in it: a table of contents, or a list."""
    ends = [heading.start for heading in headings[1:]] + [size]
    bodies = {h: max(0, end - h.end - 2) for h, end in zip(headings, ends, strict=True)}
    least = min(_typical(sorted(bodies.values())) / 10, _LONGEST_CONTENTS_ENTRY)
    runs = [headings[:1]]
    for before, heading in pairwise(headings):
        if heading.number is not None and heading.number <= (before.number or heading.number):
            runs.append([])
        runs[-1].append(heading)
    return [
        heading
        for run in runs
        if len(run) == 1 or median(bodies[entry] for entry in run[:-1]) >= least
        for heading in run
    ]


def _typical(sizes: list[int]) -> int:
    """The size of the piece that holds the middle byte, when they are laid from small to large."""
    half = sum(sizes) / 2
    return next(size for size, total in zip(sizes, accumulate(sizes), strict=True) if total >= half)


def _volume_before(
    headings: Sequence[NumberedHeading], volumes: set[NumberedHeading]
) -> dict[NumberedHeading, NumberedHeading]:
    """For each heading that comes straight after a volume's, that volume's heading."""
    found: dict[NumberedHeading, NumberedHeading] = {}
    for before, heading in pairwise(headings):
        if before in volumes and heading.start - before.end < _VOLUME_HEADING_REACH:
            found[heading] = before
    return found


def _best_chain(
    headings: list[NumberedHeading],
    style: str,
    volume_before: dict[NumberedHeading, NumberedHeading],
) -> list[_Link]:
    """The headings that count upwards best, found by dynamic programming on the last number."""
    ending_on: dict[int, _Link] = {}
    best: _Link | None = None
    for heading in headings:
        opens_volume = heading in volume_before and volume_before[heading].number != 1
        steps = _steps(heading, style, ending_on, best, opens_volume)
        for before, number, gain in list(steps):
            link = _Link(heading, number, gain + (before.score if before else 0), before)
            if _beats(link, ending_on.get(number)):
                ending_on[number] = link
            if _beats(link, best):
                best = link
    chain = []
    while best:
        chain.append(best)
        best = best.before
    return chain[::-1]


def _beats(link: _Link, rival: _Link | None) -> bool:
    if rival is None or link.score > rival.score:
        return True
    # Of equals the earlier stands, since running heads repeat a heading. But what repeats the
    # very first is more often the chapter itself, after a stray line of the contents.
    return link.score == rival.score and link.before is None and rival.before is None


def _steps(
    heading: NumberedHeading,
    style: str,
    ending_on: dict[int, _Link],
    best: _Link | None,
    opens_volume: bool,
) -> Iterator[tuple[_Link | None, int, float]]:
    """Each way to add the heading to a chain: the link before it, its number and its gain."""
    number = heading.number
    worth = 1.0 if heading.stands_apart else _CRAMPED
    if re.search(r"\W\d{1,3}$", heading.title.removeprefix(heading.label)):
        worth = _PAGED
    if number is None:
        yield from [(best, best.number + 1, worth)] if best else []
        return
    if heading.style != style:
        worth = _MISPRINTED if style in _KINDRED else _BORROWED
    if number - 1 in ending_on:
        yield ending_on[number - 1], number, worth
    if heading.style != style:
        return
    if number - 2 in ending_on:
        yield ending_on[number - 2], number, _AFTER_A_GAP
    if best is None or best.score <= worth:
        yield None, number, worth if number <= 1 else _AFTER_A_GAP
    if best and number == 1:
        yield best, number, worth if opens_volume else _RESTART
    elif best:
        yield best, number, _JUMP
    if best and heading.stands_apart:
        yield best, best.number + 1, _MISPRINTED


def _are_page_numbers(links: list[_Link]) -> bool:
    """Whether they are many bare numbers, a page's length apart and evenly so."""
    gaps = sorted(b.heading.start - a.heading.start for a, b in pairwise(links))
    if len(gaps) < 15 or "digits" not in links[0].heading.style:
        return False
    middle, longer = gaps[len(gaps) // 2], gaps[len(gaps) * 3 // 4]
    return 500 < middle < _LONGEST_PAGE and longer < middle * 1.2


def _openings(
    links: list[_Link], volume_before: dict[NumberedHeading, NumberedHeading]
) -> list[Opening]:
    """Where each chapter begins. A volume's heading goes with the chapter that follows it."""
    restarts = any(link.number == 1 for link in links[1:])
    openings: list[Opening] = []
    label = ""
    for link in links:
        start, volume = link.heading.start, volume_before.get(link.heading)
        if link.number == 0:
            continue
        if link.number == 1:
            label = f"{volume.label}, " if volume and restarts else ""
        if volume and openings:
            start = volume.start
        openings.append(Opening(start, label + link.heading.title))
    starts = [opening.start for opening in openings[:2]]
    if links[0].number == 2 and len(starts) == 2 and starts[0] > (starts[1] - starts[0]) / 5:
        openings.insert(0, Opening(0, ""))  # The first chapter is there, but has no heading.
    return openings
