"""Who sent a request. Only a secret tells, never the address that it came from."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request

from literary_scrabble.errors import InputError
from literary_scrabble.game.saves import save_stamp
from literary_scrabble.web.sharing.store import Guest, Share, read_sharing


@dataclass(frozen=True)
class Visitor:
    """The host, a guest or a stranger. Where nothing is shared, all who get in are the host."""

    is_host: bool = True
    is_sharing: bool = False
    key: str = ""
    """From a guest's cookie."""

    def require_sharing(self) -> None:
        if not self.is_sharing:
            raise InputError("This server was not started for sharing games with phones.")

    def share(self, game_id: str) -> Share | None:
        return read_sharing().shares.get(game_id) if self.is_sharing else None

    def guest_of(self, game_id: str) -> Guest | None:
        share = self.share(game_id)
        guest = share.guest_with(self.key) if share else None
        return guest if guest and save_stamp(game_id) else None

    @property
    def games(self) -> dict[str, Guest]:
        """Those that they have joined, by id."""
        shared = read_sharing().shares if self.is_sharing and self.key else ()
        return {game_id: guest for game_id in shared if (guest := self.guest_of(game_id))}

    def seats(self, game_id: str, people: Iterable[int]) -> list[int]:
        """Those of a game's seats for `people` whose tiles and turns are this visitor's."""
        if self.is_host:
            share = self.share(game_id)
            return [seat for seat in people if not share or seat not in share.offered]
        guest = self.guest_of(game_id)
        return [seat for seat in people if guest and seat == guest.seat]


async def visitor_of(request: Request) -> Visitor:
    visitor: Visitor = request.state.visitor  # The guard has put it there.
    return visitor


Visiting = Annotated[Visitor, Depends(visitor_of)]
