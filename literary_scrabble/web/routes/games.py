"""Games. Each request loads its game from disk, so a restart loses nothing."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query
from fastapi.responses import PlainTextResponse

from literary_scrabble.bots.assistance import check_in_game, hints, switch_advice
from literary_scrabble.bots.levels import take_turn
from literary_scrabble.bots.moves import HINTS, MOST_HINTS, best_moves
from literary_scrabble.errors import IllegalPlayError, InputError, StaleGameError
from literary_scrabble.game.export import game_record
from literary_scrabble.game.game import Game
from literary_scrabble.game.saves import SavedGame, remove_game, saved_games
from literary_scrabble.game.seats import Player, bot_player, by_lot
from literary_scrabble.game.turns import View
from literary_scrabble.web.context import OneWord, Rules, on_shelf
from literary_scrabble.web.game_schemas import (
    ActionBody,
    GameReply,
    GamesReply,
    GameSummary,
    NewGameBody,
    PreviewReply,
    TilesBody,
)
from literary_scrabble.web.schemas import AdviceReply, MoveReply, PlayReply, VerdictReply

router = APIRouter(prefix="/games", tags=["Play"])


def _load(game_id: str, revision: int | None = None) -> SavedGame[Game]:
    """With a `revision`, only if the game still stands there: a stale page must learn no rack."""
    saved = SavedGame.load(game_id)
    if revision not in (None, len(saved.game.history)):
        raise StaleGameError("The game has moved on in another window. Here is how it stands.")
    return saved


Current = Annotated[SavedGame[Game], Depends(_load)]
HintCount = Annotated[int, Query(ge=1, le=MOST_HINTS)]


@router.get("")
def list_games() -> GamesReply:
    damaged: list[str] = []
    games = [GameSummary.model_validate(summary) for summary in saved_games(damaged.append)]
    return GamesReply(games=games, damaged=damaged)


@router.post("", status_code=201)
def start_game(new: NewGameBody, house: Rules) -> GameReply:
    rules = house.under(new.rules or house.rule_set)
    players = [
        bot_player(p.bot, on_shelf(p.book)) if p.bot else Player(p.name, on_shelf(p.book))
        for p in new.players
    ]
    if new.draw_lots:
        players = by_lot(players, new.seed)
    among = [on_shelf(name) for name in new.among] or None
    return _after_the_bots(SavedGame.create(Game(players, among=among, seed=new.seed, rules=rules)))


@router.get("/{game_id}")
def show_game(saved: Current, reveal: bool = False) -> GameReply:
    return GameReply.showing(saved, reveal=reveal)


@router.delete("/{game_id}", status_code=204)
def delete_game(game_id: str) -> None:
    remove_game(game_id)


@router.post("/{game_id}/actions")
def act(game_id: str, action: ActionBody) -> GameReply:
    """Act for the person to move, then let the bots reply. A repeated or stale action gets 409."""
    saved = _load(game_id, action.revision)
    if action.kind != "continue":
        _apply(action, _with_person_to_move(saved.game))
        saved.save()
    return _after_the_bots(saved)


@router.post("/{game_id}/preview", response_model_exclude_defaults=True)
def preview(saved: Current, placed: TilesBody) -> PreviewReply:
    game = _with_person_to_move(saved.game)
    try:
        scored = game.preview(placed.by_square)
    except IllegalPlayError as error:
        return PreviewReply(legal=False, score=None, message=str(error))
    return PreviewReply.of(scored)


@router.get("/{game_id}/hints")
def show_hints(saved: Current, count: HintCount = HINTS) -> list[PlayReply]:
    """The best plays by equity, and nothing but plays."""
    view = _view(saved)
    return [PlayReply.of(play, view.board) for play in hints(view, count)]


@router.get("/{game_id}/hints/ranked")
def show_best_moves(saved: Current, count: HintCount = HINTS) -> list[MoveReply]:
    """The best moves by equity, with an exchange or a pass when that is best."""
    view = _view(saved)
    return [MoveReply.of(move, view.board) for move in best_moves(view, count)]


@router.get("/{game_id}/advice")
def show_advice(saved: Current) -> AdviceReply:
    return AdviceReply.model_validate(switch_advice(_view(saved)))


@router.get("/{game_id}/check")
def check(saved: Current, word: OneWord, turn: int | None = None) -> VerdictReply:
    """Rule by the book of the person who has or last had the turn, or of a history's entry."""
    game = saved.game
    if turn is not None and turn not in range(len(game.history)):
        raise InputError(f"The history has no entry {turn}.")
    book = game.books[_asker(game)] if turn is None else game.library[game.history[turn].book]
    return VerdictReply.of(check_in_game(word, book))


@router.get("/{game_id}/sentences")
def quote_history(
    saved: Current, start: Annotated[int, Query(ge=0)] = 0
) -> list[list[VerdictReply]]:
    """For each entry of the history from `start` on, the ruling on each word that it formed."""
    library = saved.game.library
    return [
        [VerdictReply.of(check_in_game(w, library[turn.book])) for w in dict.fromkeys(turn.words)]
        for turn in saved.game.history[start:]
    ]


@router.get("/{game_id}/gcg", response_class=PlainTextResponse)
def export(saved: Current) -> PlainTextResponse:
    return gcg_download(saved)


def gcg_download(saved: SavedGame[Any]) -> PlainTextResponse:
    text = game_record(saved.game).to_gcg()
    download = {"Content-Disposition": f'attachment; filename="{saved.id}.gcg"'}
    return PlainTextResponse(text, headers=download)


def _apply(action: ActionBody, game: Game) -> None:
    match action.kind:
        case "play":
            game.play(action.by_square)
        case "exchange":
            game.exchange(action.letters)
        case "pass":
            game.pass_turn()
        case "switch":
            game.switch(action.book)
        case "change-book":
            game.change_book(action.book or "")


def _after_the_bots(saved: SavedGame[Game]) -> GameReply:
    while saved.game.bot_to_move:
        take_turn(saved.game)
        saved.save()
    return GameReply.showing(saved)


def _with_person_to_move(game: Game) -> Game:
    """Nobody may act for a bot, or learn its rack from a hint."""
    if not game.person_to_move:
        message = "The game is over." if game.is_over else "It is a bot's turn."
        raise IllegalPlayError(message, "wrong-phase")
    return game


def _asker(game: Game) -> int:
    """A game may stop on a bot's turn, but it is never a bot that asks about a word."""
    backwards = [(game.to_move - n) % len(game.seats) for n in range(len(game.seats))]
    return next((seat for seat in backwards if game.seats[seat].bot is None), game.to_move)


def _view(saved: SavedGame[Game]) -> View:
    game = _with_person_to_move(saved.game)
    return game.view(game.to_move)
