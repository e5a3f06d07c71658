"""Rack searches, warm and from a cold start."""

import random
from pathlib import Path

import kjxqz

from benchmarks.measuring import Result, against_typer, peak_megabytes, seconds
from literary_scrabble import find_words
from literary_scrabble.words.tiles import ALPHABET, FULL_BAG

RACKS = 300


def measure():
    kjxqz.load(Path(kjxqz.__file__).with_name("dawg.js"))
    for letter in ALPHABET:  # Warms the index with racks that are not timed.
        find_words(letter * 7)
        find_words(letter * 6 + "?")
    letters, draw = FULL_BAG.replace("?", ""), random.Random(1).sample
    for blanks, target in enumerate((12, 3, 3)):
        racks = {"".join(sorted(draw(letters, 7 - blanks))) + "?" * blanks for _ in range(RACKS)}
        theirs = sum(seconds(kjxqz.search, rack) for rack in sorted(racks))
        ours = sum(seconds(find_words, rack) for rack in sorted(racks))
        yield Result(f"find_words, {blanks} blanks", theirs / ours, "× kjxqz", at_least=target)
    for line, limit in [("best AEOPT -b alice", 1.6), ("find AEINRST", 1.6), ("rack AEINRST L", 2)]:
        yield Result(line, against_typer(*line.split()), "× typer", limit)
        yield Result(f"{line}, memory", peak_megabytes(*line.split()), "MB", 150)
    blanks = against_typer("cross", "CHARACTERISTICS", "?" * 50)
    yield Result("cross with 50 blanks", blanks, "× typer", 20)
