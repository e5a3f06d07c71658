"""The user's saved games, which the terminal and the browser share."""

import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from literary_scrabble.errors import (
    ReadError,
    StaleGameError,
    UnknownGameError,
    warn,
)
from literary_scrabble.files.locations import data_folder
from literary_scrabble.files.reading import blaming
from literary_scrabble.files.writing import locked, write_atomically
from literary_scrabble.game.game import Game
from literary_scrabble.game.save_format import decode, encode


@dataclass
class SavedGame:
    """A game and its file. Call `save` after each action."""

    id: str
    game: Game
    saved: datetime
    _on_disk: bytes

    @classmethod
    def create(cls, game: Game) -> "SavedGame":
        with locked(_folder()):
            while _path(game_id := secrets.token_hex(3)).exists():
                pass
            new = cls(game_id, game, datetime.now(UTC), b"")
            new._write()
        return new

    @classmethod
    def load(cls, game_id: str) -> "SavedGame":
        path = _existing(game_id)
        with blaming(path):
            data = path.read_bytes()
            return cls(game_id, *decode(data), data)

    def save(self) -> None:
        """Store the game, unless someone else has changed its file since we saw it."""
        with locked(_folder()):
            path = _path(self.id)
            if path.exists() and path.read_bytes() != self._on_disk:
                raise StaleGameError(
                    f"Game {self.id} has moved on in another window, so this move was not made."
                )
            self._write()

    def _write(self) -> None:
        now = datetime.now(UTC)
        data = encode(self.game, now).encode()
        write_atomically(_path(self.id), data)
        self.saved, self._on_disk = now, data


def saved_games(on_damage: Callable[[str], None] = warn) -> list[SavedGame]:
    """The latest first. A damaged one is left out, and named to `on_damage`."""
    games = []
    for path in sorted(_folder().glob("[!.]*.json")):
        try:
            games.append(SavedGame.load(path.stem))
        except (ReadError, UnknownGameError) as error:
            on_damage(str(error))
    return sorted(games, key=lambda saved: saved.saved, reverse=True)


def latest_unfinished() -> SavedGame:
    for saved in saved_games():
        if not saved.game.is_over:
            return saved
    raise UnknownGameError(
        "There is no unfinished game.", hint="Start one with `literary-scrabble play`."
    )


def remove_game(game_id: str) -> None:
    with locked(_folder()):
        _existing(game_id).unlink()


def _folder() -> Path:
    return data_folder() / "games"


def _path(game_id: str) -> Path:
    return _folder() / f"{game_id}.json"


def _existing(game_id: str) -> Path:
    if not re.fullmatch(r"[\w-]{1,64}", game_id, re.ASCII) or not _path(game_id).is_file():
        raise UnknownGameError(
            f"There is no saved game {game_id[:64]!r}.",
            hint="`literary-scrabble games list` shows them.",
        )
    return _path(game_id)
