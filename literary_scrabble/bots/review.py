"""Replaying a recorded game, to check its scores and its words."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from literary_scrabble.board.board import Board
from literary_scrabble.board.generation import best_plays
from literary_scrabble.board.play import Play, as_rack_tiles
from literary_scrabble.board.scoring import score_tiles, written_tiles
from literary_scrabble.books.word_rules import WordRules
from literary_scrabble.errors import IllegalPlayError, NotationError
from literary_scrabble.game.notes import NotedBooks, as_played
from literary_scrabble.notation.gcg import Event, EventKind, GameRecord
from literary_scrabble.words.lexicon import Lexicon
from literary_scrabble.words.tiles import BLANK, BLANKS_IN_SET, RACK_SIZE, without

_TURNS = (EventKind.PLAY, EventKind.PASS, EventKind.EXCHANGE)


class ReviewedPlay(NamedTuple):
    turn: int
    """Counts plays, passes and exchanges, from 1."""
    player: str
    at: str
    word: str
    score: int
    recorded: int
    playable: bool
    best_at: str | None
    best_word: str | None
    best_score: int | None
    book: str
    withdrawn: bool = False


@dataclass(frozen=True)
class Review:
    plays: list[ReviewedPlay]
    totals: dict[str, int]
    """By nickname, from the recomputed scores."""
    board: Board
    remarks: list[str]
    """What does not add up in the record, each naming its line."""

    def playable_share(self, player: str) -> float | None:
        own = [play.playable for play in self.plays if play.player == player]
        return sum(own) / len(own) if own else None


def replay(record: GameRecord, rules: WordRules, lexicon: Lexicon | None = None) -> Review:
    """Judge every play by `lexicon` or, without one, by the books in the record's notes."""
    record = as_played(record)
    noted = NotedBooks(rules)
    noted.read(record.notes)
    plays: list[ReviewedPlay] = []
    totals = {player.nickname: 0 for player in record.players}
    recorded_totals: dict[str, int] = {}
    remarks: list[str] = []
    boards = [Board()]
    turn = 0
    for event in record.events:
        turn += event.kind in _TURNS
        score = event.score
        if event.kind is EventKind.PLAY:
            words = noted.lexicon(event.player) if lexicon is None else lexicon
            play, reviewed = _review_play(boards[-1], event, turn, words)
            boards.append(boards[-1].after(play))
            plays.append(reviewed)
            score = play.score
            remarks += _remarks_on_play(event, play, *boards[-2:])
        elif event.kind is EventKind.WITHDRAWAL:
            if not plays or plays[-1].withdrawn or plays[-1][:2] != (turn, event.player):
                raise NotationError(f"Line {event.line} withdraws a play that was not just made.")
            boards.pop()
            plays[-1] = plays[-1]._replace(withdrawn=True)
            score = -plays[-1].score
        totals[event.player] += score
        if event.total != (due := recorded_totals.get(event.player, 0) + event.score):
            remarks.append(f"Line {event.line}: the total should be {due}, not {event.total}.")
        recorded_totals[event.player] = event.total
        noted.read(event.notes)
    return Review(plays, totals, boards[-1], remarks)


def _remarks_on_play(event: Event, play: Play, before: Board, after: Board) -> Iterator[str]:
    line, used = f"Line {event.line}:", without(after.tiles, before.tiles)
    if play.score != event.score:
        yield f"{line} {play.word} scores {play.score}, but {event.score} was recorded."
    # A recorded rack may be partial, so only more than seven tiles in all are impossible.
    if len(event.rack + without(used, event.rack)) > RACK_SIZE:
        yield f"{line} the rack {event.rack} cannot make {play.word}."
    if BLANK in used and after.tiles.count(BLANK) > BLANKS_IN_SET:
        yield f"{line} that is a third blank. Only blanks are in lower case."


def _review_play(
    board: Board, event: Event, turn: int, words: Lexicon
) -> tuple[Play, ReviewedPlay]:
    try:
        tiles = written_tiles(board, event.at, event.tiles)
        play = score_tiles(board, tiles).play
    except IllegalPlayError as error:
        raise NotationError(f"Line {event.line} cannot be played. {error}") from None
    rack = event.rack or as_rack_tiles("".join(tiles.values()))
    if len(rack) > RACK_SIZE:
        raise NotationError(f"Line {event.line} has a rack of {len(rack)} tiles.")
    top = best_plays(board, rack, words, 1)
    best_at, best_word, best_score = top[0][:3] if top else (None, None, None)
    # As the record has it: one tile that forms two words may be written either way.
    at, word = event.at, board.with_tiles(tiles).spelling(event.at, len(event.tiles))
    playable = words.word_set.issuperset(play.words)
    return play, ReviewedPlay(
        turn,
        event.player,
        at,
        word,
        play.score,
        event.score,
        playable,
        best_at,
        best_word,
        best_score,
        words.name,
    )
