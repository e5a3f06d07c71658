"""Whole commands with 2,000 added books and the index built, against the same with none.

Each added book has nine in ten of some classic's words. Its text is a stub, which none of these
commands would read.
"""

import os
import random
import resource
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from benchmarks.measuring import Result, command, ratio
from literary_scrabble.books.book import FileBook
from literary_scrabble.shelf import store
from literary_scrabble.shelf.classics import classics
from literary_scrabble.text.tally import Tally

BOOKS = 2000


def fill(home):
    draw = random.Random(0)
    (home / "shelf").mkdir(parents=True)
    for number in range(BOOKS):
        model = draw.choice(classics()).tally
        words = {word: count for word, count in model.words.items() if draw.random() < 0.9}
        title = " ".join(draw.sample(sorted(words), draw.randint(1, 6))).title()
        book = FileBook(
            "",
            title,
            f"Author {number % 300}",
            origin="",
            counted=Tally(words, model.spellings),
            work=title.encode(),
        )
        path = home / "shelf" / f"{title.lower().replace(' ', '-')[:50]}-{number}.book"
        path.write_bytes(store.packed(book, with_counts=True))


def settings(home):
    return os.environ | {"LITERARY_SCRABBLE_HOME": str(home), "COLUMNS": "80"}


def run(arguments, home, typed=b"", status=0):
    done = subprocess.run(command(*arguments), input=typed, capture_output=True, env=settings(home))
    if done.returncode != status:
        raise RuntimeError(done.stderr.decode())


def serve(path, home):
    """Start the server, have one request answered, and stop it."""
    arguments = command("serve", "--no-open", "--port", 0)
    with subprocess.Popen(
        arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=settings(home)
    ) as server:
        try:
            address = server.stdout.readline().decode().split()[-1]
            build_opener(ProxyHandler({})).open(address + path).read()
        finally:
            server.kill()


# Each piece of work, and how many times as long it may take.
WORK = {
    "check whale -b alice": (partial(run, ["check", "whale", "-b", "alice"], status=1), 2),
    'best -b "Moby Dick"': (partial(run, ["best", "AEINRST", "-b", "Moby Dick"]), 2),
    "starting play by its questions": (partial(run, ["play"], typed=b"\n\n\nquit\n"), 2),
    "starting play by its options": (
        partial(run, ["play", "--player", "Me:emma", "--bot", "easy"], typed=b"quit\n"),
        2,
    ),
    "starting serve": (partial(serve, ""), 2),
    "shelf list": (partial(run, ["shelf", "list"]), 5),
    "shelf list, as a table": (partial(run, ["shelf", "list", "--format", "table"]), 5),
    "qz": (partial(run, ["qz"]), 5),
    "serve and GET /api/v1/books": (partial(serve, "api/v1/books"), 5),
}


def peak_megabytes(work):
    work()
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def compared(large, empty):
    for name, (work, most) in WORK.items():
        with_books = partial(work, large)
        yield Result(name, ratio(with_books, partial(work, empty), rounds=7), "× no book", most)
        # A child's peak memory starts from its parent's, so a fresh process does the asking.
        with ProcessPoolExecutor(1, get_context("spawn")) as asker:
            yield Result(
                "  its memory", asker.submit(peak_megabytes, with_books).result(), "MB", 250
            )


def measure():
    with tempfile.TemporaryDirectory() as folder:
        large, empty = Path(folder, "large"), Path(folder, "empty")
        fill(large)
        run(["shelf", "list"], large)  # This builds the index.
        yield from compared(large, empty)
