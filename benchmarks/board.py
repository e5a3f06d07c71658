"""Play generation, on the SOWPODS positions of the tests."""

import json
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median

from benchmarks.measuring import ROOT, Result, against_typer, peak_megabytes, scan_seconds, seconds
from literary_scrabble import Board, Game, Player, legal_plays, take_turn, top_plays

TARGETS = {legal_plays: (0.035, 0.18, 1.0), top_plays: (0.025, 0.045, 0.055)}
WARM_UP_GAMES = 8
PROCESSES = 3


def read_positions():
    lines = (ROOT / "tests" / "cases" / "positions.jsonl").read_text().splitlines()
    return [(Board.from_rows(p["board"]), p["rack"]) for p in map(json.loads, lines)]


def scans_by_blanks(search):
    """Warm up on the positions of some other games, then time each of ours once."""
    for seed in range(WARM_UP_GAMES):
        game = Game([Player("One", bot="greedy"), Player("Two", bot="greedy")], among=[], seed=seed)
        while not game.is_over:
            search(game.board, game.racks[game.to_move])
            take_turn(game)
    times = [(rack.count("?"), seconds(search, board, rack)) for board, rack in read_positions()]
    scan = scan_seconds()
    return [median(time for blanks, time in times if blanks == n) / scan for n in range(3)]


def measure():
    for search, targets in TARGETS.items():
        # A new process for each round, so that nothing is remembered of the timed positions.
        with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
            rounds = list(pool.map(scans_by_blanks, [search] * PROCESSES))
        for blanks, target in enumerate(targets):
            scans = median(one[blanks] for one in rounds)
            yield Result(f"{search.__name__}, {blanks} blanks", scans, "scans", target)
    positions = read_positions()
    board = max(positions, key=lambda position: len(position[0].tiles))[0].to_cgp()
    bundled = against_typer("moves", "AEINRS?", "--cgp", board, "--book", "emma")
    yield Result("moves on Emma", bundled, "× typer", 3)
    memory = peak_megabytes("moves", "AEINR??", "--cgp", positions[20][0].to_cgp(), "--all")
    yield Result("moves --all on SOWPODS with two blanks, memory", memory, "MB", 300)
