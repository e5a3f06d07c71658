"""Commands that play games: play and simulate."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from literary_scrabble.books.book import Book
from literary_scrabble.books.word_rules import WordRules
from literary_scrabble.bots.playability import stall_warnings
from literary_scrabble.bots.simulation import BotResult, run_simulation
from literary_scrabble.cli import environment
from literary_scrabble.cli.options import (
    AmongOption,
    FormatOption,
    JobsOption,
    SeedOption,
    rule_options_given,
    with_word_rules,
)
from literary_scrabble.cli.output import emit, progress_bar, tell
from literary_scrabble.cli.terminal.session import Session
from literary_scrabble.cli.terminal.setup import ask_for_game
from literary_scrabble.errors import InputError
from literary_scrabble.game.game import Game
from literary_scrabble.game.saves import SavedGame, latest_unfinished
from literary_scrabble.game.seats import Player, parse_bot, parse_person, seat_players
from literary_scrabble.parallel import available_cores
from literary_scrabble.shelf.naming import apart_from_shelf, open_book

BotOption = Annotated[
    list[str] | None,
    typer.Option(metavar="LEVEL[:BOOK]", help="A bot: easy, greedy or strong. Repeat for more."),
]
CommonBookOption = Annotated[
    str | None,
    typer.Option("--book", "-b", metavar="BOOK", help="The book of all who name none."),
]


@with_word_rules
def play(
    word_rules: WordRules,
    context: typer.Context,
    player: Annotated[
        list[str] | None, typer.Option(metavar="NAME[:BOOK]", help="A person. Repeat for more.")
    ] = None,
    bot: BotOption = None,
    book: CommonBookOption = None,
    among: AmongOption = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Fixes the bag.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="The latest unfinished game.")] = False,
    game: Annotated[str | None, typer.Option(metavar="ID", help="Go on with this game.")] = None,
) -> None:
    """Play in the terminal. With no options it asks three questions.

    Example: literary-scrabble play --player Me:alice --bot strong:dracula --rules club
    """
    if resume or game is not None:
        if player or bot or book or among or seed is not None or rule_options_given(context):
            raise InputError("A saved game keeps its own players, books and rules. Give no others.")
        Session(latest_unfinished() if game is None else SavedGame.load(game)).run()
        return
    players = _with_books([*map(parse_person, player or ()), *map(parse_bot, bot or ())], book)
    if not players:
        rules_given = "rules" in rule_options_given(context) or bool(environment.setting("RULES"))
        common = open_book(book) if book else None
        players, word_rules = ask_for_game(common, word_rules, rules_given=rules_given)
    if len(players) == 1:
        raise InputError("A game is for two to four players. Add --player NAME or --bot LEVEL.")
    seats = seat_players(players, word_rules, among or None)
    for warning in stall_warnings([seat.first_book for seat in seats], word_rules.rule_set):
        tell(f"Warning: {warning}")
    opened = [entrant.book for entrant in players if isinstance(entrant.book, Book)]
    Session(SavedGame.create(Game.seated(seats, word_rules, seed)), opened).run()


@with_word_rules
def simulate(
    word_rules: WordRules,
    bot: BotOption = None,
    book: CommonBookOption = None,
    games: Annotated[int, typer.Option(min=1, metavar="N", help="How many games.")] = 100,
    among: AmongOption = None,
    seed: SeedOption = 0,
    jobs: JobsOption = None,
    gcg_dir: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write each game here as GCG.")
    ] = None,
    form: FormatOption = None,
) -> None:
    """Let bots play each other, taking turns to start.

    Example: literary-scrabble simulate --bot strong:emma --bot greedy:emma --games 400
    """
    with progress_bar("Playing") as progress:
        results = run_simulation(
            _with_books([parse_bot(entry) for entry in bot or ()], book),
            word_rules,
            games,
            among=among,
            seed=seed,
            jobs=jobs or available_cores(),
            gcg_dir=gcg_dir,
            progress=progress,
        )
    lines = [
        f"Bot {number}, {r.bot} with {r.book}, wins {r.win_share:.1%} "
        f"(95% interval {r.win_share_low:.1%} to {r.win_share_high:.1%})."
        for number, r in enumerate(results, 1)
    ]
    summary = "\n".join([*lines, f"{results[0].stalled_share:.0%} of {games:,} games stalled."])
    shown = ("bot", "book", "wins", "draws", "mean_score", "bingos", "switches")
    emit(BotResult._fields, results, form, summary, shown)


def _with_books(players: Sequence[Player], common: str | None) -> list[Player]:
    """Each with their book opened: their own, the common one, or else the first that is named."""
    names = [str(entrant.book) for entrant in players if entrant.book]
    fallback = common or next(iter(names), None)
    books = {
        name: apart_from_shelf(open_book(name))
        for name in dict.fromkeys([*names, fallback])
        if name and players
    }
    return [replace(p, book=books.get(str(p.book or fallback or ""))) for p in players]
