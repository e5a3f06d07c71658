"""A game as JSON, with the words of its books, so that it needs nothing from the shelf.

docs/formats.md describes the format.
"""

import base64
import json
import zlib
from datetime import datetime
from functools import lru_cache

from pydantic import AwareDatetime, BaseModel

from literary_scrabble.board.scoring import score_tiles, written_tiles
from literary_scrabble.books.word_rules import RuleSet, WordRules
from literary_scrabble.errors import IllegalPlayError, ReadError
from literary_scrabble.game.game import Game
from literary_scrabble.game.seats import FEWEST_PLAYERS, MOST_PLAYERS, Level, Seat
from literary_scrabble.game.turns import Phase, Turn, TurnKind
from literary_scrabble.words.lexicon import Lexicon
from literary_scrabble.words.tiles import FULL_BAG, RACK_SIZE

FORMAT_VERSION = 1


class _Words(BaseModel):
    name: str
    title: str
    packed: str


class _Player(BaseModel):
    name: str
    bot: Level | None
    first_book: str
    book: str
    choices: list[str]
    rack: str


class _Rules(BaseModel):
    rule_set: RuleSet
    allowed: list[str]
    denied: list[str]
    dictionary: _Words | None


class _Save(BaseModel):
    version: int
    saved: AwareDatetime
    seed: int
    phase: Phase
    to_move: int
    bag: str
    players: list[_Player]
    history: list[Turn]
    rules: _Rules
    books: list[_Words]


def encode(game: Game, saved: datetime) -> str:
    rules = game.rules
    players = [
        _Player(
            name=seat.name,
            bot=seat.bot,
            first_book=seat.first_book.name,
            book=book.name,
            choices=[choice.name for choice in seat.choices],
            rack=rack,
        )
        for seat, book, rack in zip(game.seats, game.books, game.racks, strict=True)
    ]
    return _Save(
        version=FORMAT_VERSION,
        saved=saved,
        seed=game.seed,
        phase=game.phase,
        to_move=game.to_move,
        bag=game.bag,
        players=players,
        history=game.history,
        rules=_Rules(
            rule_set=rules.rule_set,
            allowed=sorted(rules.allowed),
            denied=sorted(rules.denied),
            dictionary=_words(rules.custom_dictionary) if rules.custom_dictionary else None,
        ),
        books=[_words(book) for book in game.library.values()],
    ).model_dump_json(indent=1)


def decode(data: bytes) -> tuple[Game, datetime]:
    """The game, and when it was saved."""
    try:
        if json.loads(data)["version"] > FORMAT_VERSION:
            raise ReadError("it was saved by a newer Literary Scrabble; upgrade to open it")
        save = _Save.model_validate_json(data)
        return _restore(save), save.saved
    except (ValueError, LookupError, TypeError, RecursionError, zlib.error, IllegalPlayError):
        raise ReadError("the saved game is damaged; the file is kept as it is") from None


def _restore(save: _Save) -> Game:
    def unpacked(words: _Words) -> Lexicon:
        return _unpack(words.name, words.title, words.packed)

    rules = WordRules(
        unpacked(save.rules.dictionary) if save.rules.dictionary else None,
        save.rules.rule_set,
        save.rules.allowed,
        save.rules.denied,
    )
    library = {words.name: unpacked(words).changed(rules=rules) for words in save.books}
    seats = [
        Seat(p.name, p.bot, library[p.first_book], tuple(library[name] for name in p.choices))
        for p in save.players
    ]
    game = Game.seated(seats, rules, save.seed)
    game.books = [library[player.book] for player in save.players]
    game.racks = [player.rack for player in save.players]
    game.bag, game.phase, game.to_move = save.bag, save.phase, save.to_move
    game.history = save.history
    for turn in game.history:
        if turn.kind is TurnKind.PLAY:
            tiles = written_tiles(game.board, turn.at, turn.word)
            due = len(tiles) if turn.point_a_tile else score_tiles(game.board, tiles).score
            if due != turn.score:
                raise ValueError("a score does not match its play")
            game.board = game.board.with_tiles(tiles)
    if not _is_consistent(game):
        raise ValueError("the state is impossible")
    return game


def _is_consistent(game: Game) -> bool:
    players, library = range(len(game.seats)), game.library
    return (
        FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS
        and game.to_move in players
        and all(turn.player in players and turn.book in library for turn in game.history)
        and all(len(rack) <= RACK_SIZE for rack in game.racks)
        and "".join(sorted(game.bag + "".join(game.racks) + game.board.tiles)) == FULL_BAG
    )


def _words(book: Lexicon) -> _Words:
    return _Words(name=book.name, title=book.title, packed=book.derived(_pack))


def _pack(book: Lexicon) -> str:
    counts = book.counts
    table = "".join(f"{word}\t{counts.get(word, 0)}\n" for word in book)
    return base64.b64encode(zlib.compress(table.encode())).decode()


@lru_cache(maxsize=96)
def _unpack(name: str, title: str, packed: str) -> Lexicon:
    """Kept, so that a server that loads a game for each move also keeps the books' indexes."""
    cells = zlib.decompress(base64.b64decode(packed)).decode("ascii").split()
    counts = {word: int(n) for word, n in zip(cells[::2], cells[1::2], strict=True) if n != "0"}
    return Lexicon.from_sorted(cells[::2], name, title, counts)
