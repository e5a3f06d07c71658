"""Games. Each request loads its game from disk, so a restart loses nothing."""

from typing import Annotated

from fastapi import APIRouter, Depends
from fastapi.responses import PlainTextResponse

from literary_scrabble.bots.assistance import check_in_game, hints, switch_advice
from literary_scrabble.bots.levels import take_turn
from literary_scrabble.errors import IllegalPlayError, InputError, StaleGameError
from literary_scrabble.game.export import game_record
from literary_scrabble.game.game import Game
from literary_scrabble.game.saves import SavedGame, remove_game, saved_games
from literary_scrabble.game.seats import Player, bot_player
from literary_scrabble.game.turns import View
from literary_scrabble.web.context import Rules, on_shelf
from literary_scrabble.web.game_schemas import (
    ActionBody,
    GameReply,
    GamesReply,
    GameSummary,
    NewGameBody,
    PreviewReply,
    TilesBody,
)
from literary_scrabble.web.schemas import AdviceReply, PlayReply, VerdictReply

router = APIRouter(prefix="/games", tags=["Play"])


def _load(game_id: str, revision: int | None = None) -> SavedGame:
    """With a `revision`, only if the game still stands there: a stale page must learn no rack."""
    saved = SavedGame.load(game_id)
    if revision not in (None, len(saved.game.history)):
        raise StaleGameError("The game has moved on in another window. Here is how it stands.")
    return saved


Current = Annotated[SavedGame, Depends(_load)]


@router.get("")
def list_games() -> GamesReply:
    damaged: list[str] = []
    games = [GameSummary.of(saved) for saved in saved_games(damaged.append)]
    return GamesReply(games=games, damaged=damaged)


@router.post("", status_code=201)
def start_game(new: NewGameBody, house: Rules) -> GameReply:
    rules = house.under(new.rules or house.rule_set)
    players = [
        bot_player(p.bot, on_shelf(p.book)) if p.bot else Player(p.name, on_shelf(p.book))
        for p in new.players
    ]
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


@router.post("/{game_id}/preview")
def preview(saved: Current, placed: TilesBody) -> PreviewReply:
    game = _with_person_to_move(saved.game)
    try:
        scored = game.preview(placed.by_square)
    except IllegalPlayError as error:
        return PreviewReply(legal=False, score=None, message=str(error))
    return PreviewReply(legal=True, score=scored.score, message=scored.working)


@router.get("/{game_id}/hints")
def show_hints(saved: Current) -> list[PlayReply]:
    view = _view(saved)
    return [PlayReply.of(play, view.board) for play in hints(view)]


@router.get("/{game_id}/advice")
def show_advice(saved: Current) -> AdviceReply:
    return AdviceReply.model_validate(switch_advice(_view(saved)))


@router.get("/{game_id}/check")
def check(saved: Current, word: str, turn: int | None = None) -> VerdictReply:
    """Rule by the book of the player to move, or by that of an entry in the history."""
    game = saved.game
    if turn is not None and turn not in range(len(game.history)):
        raise InputError(f"The history has no entry {turn}.")
    book = game.books[game.to_move] if turn is None else game.library[game.history[turn].book]
    return VerdictReply.of(check_in_game(word, book))


@router.get("/{game_id}/gcg", response_class=PlainTextResponse)
def export(saved: Current) -> PlainTextResponse:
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


def _after_the_bots(saved: SavedGame) -> GameReply:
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


def _view(saved: SavedGame) -> View:
    game = _with_person_to_move(saved.game)
    return game.view(game.to_move)
