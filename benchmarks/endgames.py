"""Endgames of strict games between strong bots on Pride and Prejudice, from the empty bag on."""

from copy import copy
from itertools import count, islice
from statistics import mean

from benchmarks.measuring import Result, scan_seconds, seconds
from literary_scrabble import Game, Player, solve_endgame, take_turn

SOLVED = 40
PLAYED = 100
UNTUNED_SEED = 2026  # The order of the search was tuned on seeds up to 200.


def endgames():
    for seed in count(UNTUNED_SEED):
        players = [Player(name, "pride", "strong") for name in ("One", "Two")]
        game = Game(players, among=[], seed=seed)
        while game.bag and not game.is_over:
            take_turn(game)
        if not game.is_over:
            yield game


def is_solved(game, limit):
    rack, other = game.racks[game.to_move], game.racks[1 - game.to_move]
    return solve_endgame(game.board, rack, other, game.books[0], seconds=limit).exact


def played_out(game, level):
    """The mover's final spread at this level against the strong bot, and their slowest turn."""
    game, seat, slowest = copy(game), game.to_move, 0
    game.racks, game.history = list(game.racks), list(game.history)
    while not game.is_over:
        if game.to_move == seat:
            slowest = max(slowest, seconds(take_turn, game, level))
        else:
            take_turn(game)
    return game.scores[seat] - game.scores[1 - seat], slowest


def measure():
    games = list(islice(endgames(), PLAYED))
    scan = scan_seconds()
    solved = mean(is_solved(game, 100 * scan) for game in games[:SOLVED])
    yield Result("solved exactly within 100 scans", solved, "of games", at_least=0.5)
    expert, times = zip(*(played_out(game, "expert") for game in games), strict=True)
    strong = [played_out(game, "strong")[0] for game in games]
    yield Result("expert's gain over strong", mean(expert) - mean(strong), "points", at_least=5)
    yield Result("expert's slowest turn", max(times) / scan, "scans", 25)
