"""The cost of a game, and the order of the bots."""

from statistics import mean, median

from benchmarks.measuring import Result, peak_megabytes, scan_seconds, seconds
from literary_scrabble import simulate
from literary_scrabble.parallel import available_cores

GAMES = 40
UNTUNED_SEED = 2026  # The strong bot's weights were chosen on seed 1.


def measure():
    for level, limit in [("greedy", 1.5), ("strong", 6)]:
        bots = [f"{level}:pride"] * 2
        simulate(bots, 5, seed=1)
        scans = median(seconds(simulate, bots, GAMES) / GAMES / scan_seconds() for _ in range(3))
        yield Result(f"a game between {level} bots", scans, "scans", limit)

    bots = ("--bot", "greedy:pride", "--bot", "strong:pride", "--jobs", 1)
    few, many = (peak_megabytes("simulate", *bots, "--games", games) for games in (30, 300))
    yield Result("memory for 300 games", many / few, "× 30", 1.1)

    for winner, loser, target in [("strong", "greedy", 0.55), ("greedy", "easy", 0.7)]:
        matches = [[f"{winner}:{book}", f"{loser}:{book}"] for book in ("alice", "pride", "moby")]
        results = [simulate(m, 400, seed=UNTUNED_SEED, jobs=available_cores())[0] for m in matches]
        share = mean(result.win_share for result in results)
        yield Result(f"{winner} beats {loser}", share, "of games", at_least=target)
