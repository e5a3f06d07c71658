"""What a guest may ask. A route is the host's alone unless its `openapi_extra` is a mark below."""

from fastapi import HTTPException, Request

from literary_scrabble.web.dead_link import DeadLinkError
from literary_scrabble.web.sharing.visitors import Visiting

_OPEN_TO = "x-open-to"

ANYONE = {_OPEN_TO: "anyone"}
GUESTS = {_OPEN_TO: "guests"}
"""Of any game."""
GUESTS_OF_THE_GAME = {_OPEN_TO: "guests of the game"}
"""The one that the path names, as `game_id` or `sheet_id`."""

NO_PLACE = (
    "This browser has no place in the game: it has not joined yet, the host has freed its seat, "
    "or the game was deleted. Scan the QR code on the host's screen to join."
)


async def admit(request: Request, visitor: Visiting) -> None:
    """A dependency of every route, which runs before the route's own."""
    mark = {_OPEN_TO: (request.scope["route"].openapi_extra or {}).get(_OPEN_TO)}
    if visitor.is_host or mark == ANYONE:
        return
    game_id = request.path_params.get("game_id") or request.path_params.get("sheet_id", "")
    if mark == GUESTS_OF_THE_GAME and visitor.guest_of(game_id):
        return
    if mark == GUESTS_OF_THE_GAME or not visitor.games:
        raise DeadLinkError(401, NO_PLACE)
    if mark != GUESTS:
        raise HTTPException(403, "Only the host can do that.")
