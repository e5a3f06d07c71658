"""Reading a book, and quoting from it."""

import re
import tempfile
from pathlib import Path

from benchmarks.measuring import (
    NOVELS,
    Result,
    command,
    have_novels,
    peak_megabytes,
    process,
    ratio,
)
from literary_scrabble import create_wordlist, load_lexicon

WAR_AND_PEACE = NOVELS / "war-and-peace.txt"


def line_by_line(path):
    found = set()
    with path.open(encoding="utf-8") as lines:
        for line in lines:
            for token in line.split():
                found.add(re.sub("[^A-Z]", "", token.upper()))
    return sorted(found & load_lexicon().word_set, reverse=True)


def measure():
    if not have_novels():
        return
    line_by_line(WAR_AND_PEACE)  # Both sides then have the dictionary loaded.
    speed = ratio(lambda: line_by_line(WAR_AND_PEACE), lambda: create_wordlist(WAR_AND_PEACE))
    yield Result("create_wordlist, War and Peace", speed, "× a loop", at_least=2.5)

    with tempfile.TemporaryDirectory() as folder:
        once, tenfold = Path(folder, "once.txt"), Path(folder, "tenfold.txt")
        once.write_bytes(b" ".join(WAR_AND_PEACE.read_bytes().splitlines()))
        tenfold.write_bytes(b" ".join([once.read_bytes()] * 10))
        growth = ratio(lambda: create_wordlist(tenfold), lambda: create_wordlist(once), rounds=5)
        yield Result("ten War and Peaces on one line", growth, "× one", 11)
        yield Result("the same, memory", peak_megabytes("words", tenfold), "MB", 500)

    for book in ("war-and-peace", "alice-in-wonderland"):
        process(command("shelf", "add", NOVELS / f"{book}.txt", "--text-for", book))()
    # War and Peace has UNREAL only in its last sentence.
    late = process(command("check", "unreal", "--book", "war"))
    assert b"renounce" in late().stdout
    early = process(command("check", "daisy", "--book", "alice"))
    yield Result("a quotation from the end of War and Peace", ratio(late, early), "× Alice", 1.5)
