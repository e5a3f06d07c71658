"""Every legal play of a rack, or only the best few."""

from collections.abc import Iterator
from heapq import heappush, heappushpop
from operator import mul

from literary_scrabble.board.board import Board
from literary_scrabble.board.fitting import Fitter
from literary_scrabble.board.play import Play, in_order
from literary_scrabble.board.slots import Slot, slots
from literary_scrabble.words.lexicon import Lexicon
from literary_scrabble.words.tiles import tile_values


def unordered_plays(board: Board, rack: str, lexicon: Lexicon) -> list[Play]:
    fitter = Fitter(rack, lexicon)
    return [play for slot in slots(board, fitter) for play in _plays(slot, fitter)]


def all_plays(board: Board, rack: str, lexicon: Lexicon) -> list[Play]:
    return in_order(unordered_plays(board, rack, lexicon))


def best_plays(board: Board, rack: str, lexicon: Lexicon, n: int) -> list[Play]:
    """The first `n` of `all_plays`. Slots are tried richest first, until none can compete."""
    if n <= 0:
        return []
    fitter = Fitter(rack, lexicon)
    values = sorted(tile_values(rack), reverse=True)

    def ceiling(slot: Slot) -> int:
        return slot.base + sum(map(mul, sorted(slot.weights, reverse=True), values))

    contenders: list[Play] = []
    top_scores: list[int] = []
    floor = 0
    for slot in sorted(slots(board, fitter), key=ceiling, reverse=True):
        if ceiling(slot) < floor:
            break
        for play in _plays(slot, fitter, floor):
            contenders.append(play)
            (heappush if len(top_scores) < n else heappushpop)(top_scores, play.score)
        floor = top_scores[0] if len(top_scores) == n else 0
    return in_order([play for play in contenders if play.score >= floor])[:n]


def _plays(slot: Slot, fitter: Fitter, floor: int = 0) -> Iterator[Play]:
    """The slot's plays that score at least `floor`."""
    at, pattern, bits, base, weights, crossings = slot
    for word in fitter.by_length[len(pattern)].members(bits):
        if floor and base + sum(map(mul, weights, tile_values(word))) < floor:
            continue  # Not even with real tiles throughout.
        words: tuple[str, ...] = (word,)
        for place, crossing in crossings:
            words += (crossing.before + word[place] + crossing.after,)
        for text, values, leave in fitter.spellings(pattern, word):
            score = base + sum(map(mul, weights, values))
            if score >= floor:
                yield Play._make((at, text, score, words, leave))
