"""A game as a GCG record."""

import re
from dataclasses import replace

from literary_scrabble.arguments import of_type
from literary_scrabble.board.board import Board
from literary_scrabble.board.play import spelled_out
from literary_scrabble.board.squares import EMPTY
from literary_scrabble.game import notes
from literary_scrabble.game.game import Game
from literary_scrabble.game.turns import Turn, TurnKind
from literary_scrabble.notation.gcg import Event, EventKind, GameRecord, RecordedPlayer

_EVENT_KINDS = {
    TurnKind.PLAY: EventKind.PLAY,
    TurnKind.EXCHANGE: EventKind.EXCHANGE,
    TurnKind.PASS: EventKind.PASS,
    TurnKind.CHANGE_BOOK: EventKind.PASS,
    TurnKind.RACK_LOST: EventKind.END_RACK,
    TurnKind.RACKS_GAINED: EventKind.END_RACK,
}


def game_record(game: Game) -> GameRecord:
    """The game as a record, which `to_gcg` writes out.

    Args:
        game: Until it is over, the record shows only the tiles played, and exchanges as counts.
    """
    of_type(game, Game, "The game", "a Game")
    nicknames = _nicknames([seat.name for seat in game.seats])
    events: list[Event] = []
    totals = [0] * len(game.seats)
    board = Board()
    for turn in game.history:
        nickname = nicknames[turn.player]
        totals[turn.player] += turn.score
        if kind := _EVENT_KINDS.get(turn.kind):
            rack, tiles = _disclosed(turn, board, game.is_over)
            events.append(
                Event(nickname, kind, turn.score, totals[turn.player], rack, turn.at, tiles)
            )
        if turn.kind is TurnKind.PLAY:
            board = board.with_tiles(spelled_out(turn.at, turn.word))
        if turn.changes_book:
            events[-1] = replace(events[-1], notes=(notes.switch_note(nickname, turn.book),))
    seats = list(zip(nicknames, game.seats, strict=True))
    opening = [notes.book_note(nickname, seat.first_book.name) for nickname, seat in seats]
    if allowed := game.rules.allowed & {word for turn in game.history for word in turn.words}:
        opening.append(notes.allowed_note(allowed))
    return GameRecord(
        tuple(RecordedPlayer(nickname, seat.name) for nickname, seat in seats),
        tuple(events),
        (notes.rules_note(game.rules.rule_set), *opening),
        ("title Literary Scrabble", *([] if game.is_over else ["incomplete"])),
    )


def _disclosed(turn: Turn, board: Board, finished: bool) -> tuple[str, str]:
    """The rack and the tiles of the turn's event."""
    if turn.kind is TurnKind.PLAY:
        squares = spelled_out(turn.at, turn.word).items()
        word = "".join(EMPTY if board.letter(square) else letter for square, letter in squares)
        return (turn.rack if finished else "".join(sorted(turn.tiles))), word
    if finished:
        return turn.rack, turn.tiles
    return "", str(len(turn.tiles) or "")


def _nicknames(names: list[str]) -> list[str]:
    nicknames = [re.sub(r"\W+", "_", name).strip("_") for name in names]
    if all(nicknames) and len(set(nicknames)) == len(names):
        return nicknames
    return [f"p{number}" for number in range(1, len(names) + 1)]
