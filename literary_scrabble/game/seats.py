"""Who plays, with which books."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from literary_scrabble.books.book import Book
from literary_scrabble.books.word_rules import WordRules
from literary_scrabble.errors import InputError
from literary_scrabble.folding import printable
from literary_scrabble.game.switching import with_neighbours
from literary_scrabble.shelf.batches import Books, load_batch
from literary_scrabble.shelf.naming import apart_from_shelf, open_book
from literary_scrabble.shelf.numbering import first_free
from literary_scrabble.shelf.sources import Source, lexicon_of
from literary_scrabble.words.lexicon import Lexicon

FEWEST_PLAYERS = 2
MOST_PLAYERS = 4
_LONGEST_NAME = 30


class Level(StrEnum):
    EASY = "easy"
    GREEDY = "greedy"
    STRONG = "strong"


LEVEL_NOTES = {
    Level.EASY: "plays everyday words",
    Level.GREEDY: "takes the top score",
    Level.STRONG: "plans ahead, and switches book",
}


@dataclass(frozen=True)
class Player:
    """A person, or a bot if `bot` names a level. With no book, the whole dictionary."""

    name: str
    book: Source = None
    bot: str | None = None


@dataclass(frozen=True)
class Seat:
    """A player with their books loaded."""

    name: str
    bot: Level | None
    first_book: Lexicon
    choices: tuple[Lexicon, ...]
    """The books that they may switch to."""


def parse_level(text: str) -> Level:
    try:
        return Level(text.lower())
    except ValueError:
        raise InputError(f"A bot is easy, greedy or strong, not {text!r}.") from None


def bot_player(level: str, book: Source = None) -> Player:
    return Player(f"{parse_level(level).title()} bot", book, level)


def parse_bot(text: str) -> Player:
    """From `LEVEL[:BOOK]`."""
    level, _, book = text.partition(":")
    return bot_player(level, book or None)


def parse_person(text: str) -> Player:
    """From `NAME[:BOOK]`."""
    name, _, book = text.partition(":")
    return Player(name, book or None)


def seat_players(players: Sequence[Player], rules: WordRules, among: Books | None) -> list[Seat]:
    if not FEWEST_PLAYERS <= len(players) <= MOST_PLAYERS:
        raise InputError(f"A game is for two to four players, not {len(players)}.")
    known: dict[str, Lexicon] = {}
    offered = [_apart(book, known) for book in load_batch(among, rules).all_or_raise()]
    firsts = [_apart(_first_book(player.book, rules), known) for player in players]
    return [
        Seat(
            name,
            None if player.bot is None else parse_level(player.bot),
            first,
            tuple(with_neighbours(first, offered) if among is None else offered),
        )
        for name, player, first in zip(_distinct_names(players), players, firsts, strict=True)
    ]


def _first_book(source: Source, rules: WordRules) -> Lexicon:
    if isinstance(source, str | os.PathLike | Book):
        source = apart_from_shelf(open_book(source))
    return lexicon_of(source, rules)


def _apart(book: Lexicon, known: dict[str, Lexicon]) -> Lexicon:
    """The book under a name that no different book of this game has."""
    name = first_free(book.name, lambda name: name in known and known[name].words != book.words)
    return known.setdefault(name, book if name == book.name else book.renamed(name))


def _distinct_names(players: Sequence[Player]) -> list[str]:
    names: list[str] = []
    for player in players:
        wanted = printable(player.name).strip()
        if not wanted or len(wanted) > _LONGEST_NAME:
            raise InputError(f"A player's name has 1 to {_LONGEST_NAME} characters.")
        names.append(first_free(wanted, names.__contains__, " "))
    return names
