"""Commands on a full board: moves and review."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from literary_scrabble.api.boards import Ranking, top_plays
from literary_scrabble.api.lexicons import load_lexicon
from literary_scrabble.board.play import Play
from literary_scrabble.books.word_rules import WordRules
from literary_scrabble.bots.review import Review, ReviewedPlay
from literary_scrabble.cli.options import BookOption, FormatOption, with_word_rules
from literary_scrabble.cli.output import Format, chosen, emit, rows_of, tell, write
from literary_scrabble.cli.positions import BoardOption, CgpOption, read_position
from literary_scrabble.errors import InputError
from literary_scrabble.words.tiles import overdrawn_warning, parse_rack


@with_word_rules
def moves(
    word_rules: WordRules,
    rack: Annotated[
        str | None, typer.Argument(help="Up to seven tiles. Default: the CGP line's first rack.")
    ] = None,
    board: BoardOption = None,
    cgp: CgpOption = None,
    top: Annotated[int, typer.Option(min=0, metavar="N", help="How many plays.")] = 10,
    every: Annotated[bool, typer.Option("--all", help="Every legal play.")] = False,
    by: Annotated[
        Ranking, typer.Option(help="equity adds the worth of the tiles that a play keeps.")
    ] = Ranking.SCORE,
    book: BookOption = None,
    form: FormatOption = None,
) -> None:
    """List the best plays on a board, the empty one by default.

    Example: literary-scrabble moves 'AEINRS?' --board table.txt --book emma
    """
    position = read_position(board, cgp)
    tiles = parse_rack(position.racks[0] if rack is None else rack)
    if not tiles:
        raise InputError("Give the rack, such as: literary-scrabble moves AEINRST")
    if warning := overdrawn_warning(tiles, position.board.tiles):
        tell(f"Warning: {warning}")
    lexicon = load_lexicon(*book or (), rules=word_rules)
    plays = top_plays(position.board, tiles, lexicon, sys.maxsize if every else top, by=by)
    if plays and chosen(form) is Format.TABLE:
        from literary_scrabble.cli.board_view import board_view
        from literary_scrabble.cli.tables import rendered

        view = board_view(position.board.after(plays[0]), position.board.laid_by(plays[0]))
        write(rendered(view, ""))
    summary = f"Best: {plays[0]} for {plays[0].score}." if plays else "There is no play."
    fields = (*Play._fields, "from_book", "equity")
    shown = [f for f in fields if f != "from_book" or not all(play.from_book for play in plays)]
    emit(fields, rows_of(plays, fields), form, summary if top else "", shown)


@with_word_rules
def review(
    word_rules: WordRules,
    game: Annotated[Path, typer.Argument(help="A game record in GCG.")],
    book: BookOption = None,
    form: FormatOption = None,
) -> None:
    """Replay a recorded game: check each score and word, and show the best play.

    Example: literary-scrabble review club-night.gcg --book alice
    """
    from literary_scrabble.api.games import review_game

    result = review_game(game, book=book or None, rules=word_rules)
    if chosen(form) is Format.TABLE:
        fields = ("turn", "player", "play", "score", "in_book", "best_play", "best")
        emit(fields, map(_table_row, result.plays), form, _closing(result))
    else:
        emit(ReviewedPlay._fields, result.plays, form, _closing(result))


def _table_row(play: ReviewedPlay) -> tuple[object, ...]:
    made = f"{play.at} {play.word}" + (" (off)" if play.withdrawn else "")
    best = play.best_word and f"{play.best_at} {play.best_word}"
    return play.turn, play.player, made, play.score, play.playable, best, play.best_score


def _closing(result: Review) -> str:
    lines = list(result.remarks)
    for player, total in result.totals.items():
        own = [play.playable for play in result.plays if play.player == player]
        allowed = "made no play"
        if own:
            allowed = (
                f"{sum(own)} of {len(own)} plays allowed ({result.playable_share(player):.0%})"
            )
        lines.append(f"{player}: {total} points, {allowed}.")
    return "\n".join(lines)
