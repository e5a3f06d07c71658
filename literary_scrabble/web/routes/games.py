"""Games. Each request loads its game from disk, so a restart loses nothing."""

from fastapi import APIRouter
from fastapi.responses import PlainTextResponse

from literary_scrabble.errors import IllegalPlayError, InputError, StaleGameError
from literary_scrabble.game.assistance import hints, judge_for, switch_advice
from literary_scrabble.game.bots import take_turn
from literary_scrabble.game.export import game_record
from literary_scrabble.game.game import Game
from literary_scrabble.game.saves import SavedGame, remove_game, saved_games
from literary_scrabble.game.seats import Player, bot_player, seat_players
from literary_scrabble.game.turns import View
from literary_scrabble.web.context import Rules, on_shelf
from literary_scrabble.web.game_schemas import (
    ActionBody,
    GameReply,
    GameSummary,
    NewGameBody,
    PreviewReply,
    TilesBody,
)
from literary_scrabble.web.schemas import AdviceReply, PlayReply, VerdictReply

router = APIRouter(prefix="/games", tags=["Play"])


@router.get("")
def list_games() -> list[GameSummary]:
    return [GameSummary.of(saved) for saved in saved_games()]


@router.post("", status_code=201)
def start_game(new: NewGameBody, house: Rules) -> GameReply:
    rules = house.under(new.rules or house.rule_set)
    players = [
        bot_player(p.bot, on_shelf(p.book)) if p.bot else Player(p.name, on_shelf(p.book))
        for p in new.players
    ]
    seats = seat_players(players, rules, [on_shelf(name) for name in new.among] or None)
    return _after_the_bots(SavedGame.create(Game.seated(seats, rules, new.seed)))


@router.get("/{game_id}")
def show_game(game_id: str, reveal: bool = False) -> GameReply:
    return GameReply.showing(SavedGame.load(game_id), reveal=reveal)


@router.delete("/{game_id}", status_code=204)
def delete_game(game_id: str) -> None:
    remove_game(game_id)


@router.post("/{game_id}/actions")
def act(game_id: str, action: ActionBody) -> GameReply:
    """Act for the person to move, then let the bots reply. A repeated or stale action gets 409."""
    saved = SavedGame.load(game_id)
    if action.revision != len(saved.game.history):
        raise StaleGameError("The game has moved on, so that move was not made.")
    if action.kind != "continue":
        _apply(action, _with_person_to_move(saved.game))
        saved.save()
    return _after_the_bots(saved)


@router.post("/{game_id}/preview")
def preview(game_id: str, placed: TilesBody) -> PreviewReply:
    game = _with_person_to_move(SavedGame.load(game_id).game)
    try:
        scored = game.preview(placed.by_square)
    except IllegalPlayError as error:
        return PreviewReply(legal=False, score=None, message=str(error))
    return PreviewReply(legal=True, score=scored.score, message=scored.working)


@router.get("/{game_id}/hints")
def show_hints(game_id: str) -> list[PlayReply]:
    view = _view(game_id)
    return [PlayReply.of(play, view.board) for play in hints(view)]


@router.get("/{game_id}/advice")
def show_advice(game_id: str) -> AdviceReply:
    return AdviceReply.model_validate(switch_advice(_view(game_id)))


@router.get("/{game_id}/check")
def check(game_id: str, word: str, turn: int | None = None) -> VerdictReply:
    """Rule by the book of the player to move, or by that of an entry in the history."""
    game = SavedGame.load(game_id).game
    if turn is not None and turn not in range(len(game.history)):
        raise InputError(f"The history has no entry {turn}.")
    book = game.books[game.to_move] if turn is None else game.library[game.history[turn].book]
    return VerdictReply.ruled(judge_for(book, game.rules), word)


@router.get("/{game_id}/gcg", response_class=PlainTextResponse)
def export(game_id: str) -> PlainTextResponse:
    text = game_record(SavedGame.load(game_id).game).to_gcg()
    download = {"Content-Disposition": f'attachment; filename="{game_id}.gcg"'}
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


def _view(game_id: str) -> View:
    game = _with_person_to_move(SavedGame.load(game_id).game)
    return game.view(game.to_move)
