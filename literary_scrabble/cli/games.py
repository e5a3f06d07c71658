"""The commands on saved games: list, export and remove."""

import io
import sys
from pathlib import Path
from typing import Annotated

import typer

from literary_scrabble.cli.options import FormatOption
from literary_scrabble.cli.output import Format, chosen, emit, tell, write
from literary_scrabble.files.writing import write_atomically
from literary_scrabble.game.export import game_record
from literary_scrabble.game.saves import SavedGame, remove_game, saved_games

games = typer.Typer(
    no_args_is_help=True, help="Manage saved games.\n\nExample: literary-scrabble games list"
)


@games.command("list")
def list_games(form: FormatOption = None) -> None:
    """List the saved games, the latest first.

    Example: literary-scrabble games list
    """
    rows = [_row(saved, chosen(form)) for saved in saved_games()]
    summary = "" if rows else "There is no saved game. Start one with: literary-scrabble play"
    emit(("id", "saved", "players", "scores", "finished"), rows, form, summary)


@games.command()
def export(
    game: Annotated[str, typer.Argument(help="Its id.")],
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write it here.")] = None,
) -> None:
    """Print a game as GCG. An unfinished one gives no rack away.

    Example: literary-scrabble games export 3fa91c --out club-night.gcg
    """
    text = game_record(SavedGame.load(game).game).to_gcg()
    if out:
        write_atomically(out, text)
        return
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8", newline="\n")  # As the record's first line says.
    write(text)


@games.command()
def remove(ids: Annotated[list[str], typer.Argument(help="Their ids.")]) -> None:
    """Delete saved games.

    Example: literary-scrabble games remove 3fa91c
    """
    for game_id in dict.fromkeys(ids):
        remove_game(game_id)
        tell(f"Removed game {game_id}.")


def _row(saved: SavedGame, form: Format) -> tuple[object, ...]:
    game, when = saved.game, saved.saved.astimezone()
    names = [seat.name for seat in game.seats]
    return (
        saved.id,
        f"{when:%Y-%m-%d %H:%M}" if form is Format.TABLE else when.isoformat(timespec="seconds"),
        names if form is Format.JSON else ", ".join(names),
        game.scores,
        game.is_over,
    )
