"""Public functions on a board."""

from literary_scrabble.board.board import Board
from literary_scrabble.board.generation import all_plays, best_plays
from literary_scrabble.board.play import Play
from literary_scrabble.board.scoring import ScoredPlay, judge, typed_tiles
from literary_scrabble.errors import InputError
from literary_scrabble.shelf.sources import Source, lexicon_of
from literary_scrabble.words.tiles import parse_rack


def legal_plays(board: Board, rack: str, source: Source = None) -> list[Play]:
    """Every legal play: best score first, then by `at`, then by `word`."""
    return all_plays(_checked(board), parse_rack(rack), lexicon_of(source))


def top_plays(board: Board, rack: str, source: Source = None, n: int = 10) -> list[Play]:
    """The first `n` of `legal_plays`, found without listing the rest.

    >>> top_plays(Board(), "QUOTA", n=1)
    [Play(at='8D', word='QUOTA', score=48, words=('QUOTA',), leave='')]
    """
    if n < 0:
        raise InputError(f"The number of plays must be 0 or more, not {n}.")
    return best_plays(_checked(board), parse_rack(rack), lexicon_of(source), n)


def judge_play(
    board: Board, play: str, rack: str | None = None, source: Source = None
) -> ScoredPlay:
    """The score of a play such as `8H WORD`, word by word.

    Raises `NotationError` if it cannot be parsed, and `IllegalPlayError` if it is illegal.

    >>> judge_play(Board(), "8d quota", "QUOT?").play.word
    'QUOTa'
    """
    rack = None if rack is None else parse_rack(rack)
    return judge(board, typed_tiles(_checked(board), play, rack), rack, lexicon_of(source))


def _checked(board: Board) -> Board:
    if not isinstance(board, Board):
        raise InputError("The board must be a Board. Make one with Board.from_rows or from_cgp.")
    return board
