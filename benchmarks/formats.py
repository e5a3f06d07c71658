"""Reading each format: a whole PDF, and how time and memory grow with the pages."""

import tempfile
from functools import partial
from pathlib import Path

from benchmarks.measuring import (
    EMPTY_TYPER,
    NOVELS,
    Result,
    command,
    have_novels,
    peak_megabytes,
    process,
    ratio,
)
from literary_scrabble import create_wordlist
from literary_scrabble.books.book import read_book
from tests.book_files import WRITERS

TYPESET_PDF = NOVELS.parent / "formats" / "pride-typeset.pdf"


def measure():
    if not have_novels():
        return
    if TYPESET_PDF.is_file():
        whole = ratio(process(command("words", TYPESET_PDF)), process(EMPTY_TYPER))
        yield Result("words, from a typeset PDF of 542 pages", whole, "× typer", 15)

    paragraphs = read_book(NOVELS / "pride-and-prejudice.txt").text().decode().split("\n\n")
    with tempfile.TemporaryDirectory() as folder:
        for suffix, write in WRITERS.items():
            once, tenfold = Path(folder, f"once{suffix}"), Path(folder, f"tenfold{suffix}")
            once.write_bytes(write(paragraphs))
            tenfold.write_bytes(write(paragraphs * 10))
            create_wordlist(once)  # So that neither side pays for loading the reader.
            growth = ratio(partial(create_wordlist, tenfold), partial(create_wordlist, once), 5)
            yield Result(f"ten Pride and Prejudices as {suffix}", growth, "× one", 12)
            yield Result("the same, memory", peak_megabytes("words", tenfold), "MB", 2048)
