"""Play generation, on the SOWPODS positions of the tests."""

import json
from statistics import median

from benchmarks.measuring import ROOT, Result, against_typer, peak_megabytes, scan_seconds, seconds
from literary_scrabble import Board, legal_plays, top_plays

TARGETS = {legal_plays: (0.08, 0.7, 5), top_plays: (0.06, 0.15, 0.15)}


def measure():
    lines = (ROOT / "tests" / "cases" / "positions.jsonl").read_text().splitlines()
    positions = [(Board.from_rows(p["board"]), p["rack"]) for p in map(json.loads, lines)]
    for position in positions:  # Warms the lexicon's index. Nothing of a position is kept.
        top_plays(*position)
    for search, targets in TARGETS.items():
        for blanks, target in enumerate(targets):
            own = [position for position in positions if position[1].count("?") == blanks]
            scans = median(
                median(seconds(search, *position) for position in own) / scan_seconds()
                for _ in range(3)
            )
            yield Result(f"{search.__name__}, {blanks} blanks", scans, "scans", target)
    board = max(positions, key=lambda position: len(position[0].tiles))[0].to_cgp()
    bundled = against_typer("moves", "AEINRS?", "--cgp", board, "--book", "emma")
    yield Result("moves on Emma", bundled, "× typer", 3)
    memory = peak_megabytes("moves", "AEINR??", "--cgp", positions[20][0].to_cgp(), "--all")
    yield Result("moves --all on SOWPODS with two blanks, memory", memory, "MB", 300)
