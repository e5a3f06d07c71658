"""Help for those at a wooden board."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from literary_scrabble.board.board import Board
from literary_scrabble.board.generation import best_plays
from literary_scrabble.board.squares import PREMIUM_LABELS, PREMIUMS
from literary_scrabble.books.rule_sets import RuleSet
from literary_scrabble.books.verdicts import Judge
from literary_scrabble.bots.advice import rank_books
from literary_scrabble.bots.playability import FIRST_GAME
from literary_scrabble.files.limits import MAX_TEXT_BYTES
from literary_scrabble.game.seats import FEWEST_PLAYERS, LEVEL_NOTES, MOST_PLAYERS, Level
from literary_scrabble.game.switching import switch_choices, unseen_tiles
from literary_scrabble.shelf.contents import books_with
from literary_scrabble.web.context import NamedBooks, Rules
from literary_scrabble.web.schemas import AdviceReply, Body, PlayReply, Reply, VerdictReply
from literary_scrabble.words.board_letter import parse_board_letter
from literary_scrabble.words.racks import spell
from literary_scrabble.words.tiles import VALUES, overdrawn_warning, parse_rack, without

router = APIRouter(tags=["At the table"])

Rows = Annotated[list[str], Field(max_length=100, description="15 rows: . empty, a-z a blank.")]


class EquipmentReply(Reply):
    premiums: list[list[str]]
    values: dict[str, int]
    levels: dict[Level, str]
    fewest_players: int
    most_players: int
    first_game: dict[str, str]
    max_book_bytes: int
    rule_sets: dict[RuleSet, str]
    rules: RuleSet
    """The server's own."""


class RackWordReply(Reply):
    word: str
    score: int
    blanks: str


class RackReply(Reply):
    total: int
    words: list[RackWordReply]


class PositionBody(Body):
    rows: Rows
    rack: str
    top: Annotated[int, Field(ge=1, le=500)] = 10


class MovesReply(Reply):
    plays: list[PlayReply]
    warning: str | None


class SeenBody(Body):
    """At most one of `unseen`, `seen` and `rows`. With none, the full bag."""

    unseen: str | None = None
    seen: str | None = None
    rows: Rows | None = None
    rack: str | None = None


@router.get("/equipment")
def equipment(rules: Rules) -> EquipmentReply:
    """What a page needs in order to draw a board and offer a game."""
    return EquipmentReply(
        premiums=[[PREMIUM_LABELS.get(square, "") for square in row] for row in PREMIUMS],
        values=VALUES,
        levels=LEVEL_NOTES,
        fewest_players=FEWEST_PLAYERS,
        most_players=MOST_PLAYERS,
        first_game=FIRST_GAME._asdict(),
        max_book_bytes=MAX_TEXT_BYTES,
        rule_sets={rule_set: rule_set.description for rule_set in RuleSet},
        rules=rules.rule_set,
    )


@router.get("/check")
def check(word: str, books: NamedBooks, rules: Rules) -> VerdictReply:
    return VerdictReply.ruled(Judge(books, rules, None, books_with), word)


@router.get("/rack")
def rack(
    tiles: str,
    books: NamedBooks,
    rules: Rules,
    letter: str | None = None,
    limit: Annotated[int, Query(ge=1, le=5000)] = 200,
) -> RackReply:
    """The words of a rack, best first. With a board letter, those that use it."""
    board_letter = parse_board_letter(letter) if letter else ""
    letters = parse_rack(tiles) + board_letter
    words = [
        RackWordReply(word=word, score=score, blanks=without(word, letters))
        for word, score in spell(letters, rules.lexicon(books)).items()
        if board_letter in word
    ]
    return RackReply(total=len(words), words=words[:limit])


@router.post("/moves")
def moves(position: PositionBody, books: NamedBooks, rules: Rules) -> MovesReply:
    board, tiles = Board.from_rows(position.rows), parse_rack(position.rack)
    plays = best_plays(board, tiles, rules.lexicon(books), position.top)
    return MovesReply(
        plays=[PlayReply.of(play, board) for play in plays],
        warning=overdrawn_warning(tiles, board.tiles),
    )


@router.post("/advice")
def advice(tiles: SeenBody, books: NamedBooks, rules: Rules) -> AdviceReply:
    """Rank the books that a player with `book` in hand may switch to, or else the whole shelf."""
    board = None if tiles.rows is None else Board.from_rows(tiles.rows)
    unseen = unseen_tiles(tiles.unseen, tiles.seen, board, tiles.rack)
    in_hand = rules.lexicon(books) if books else None
    ranked = rank_books(unseen, switch_choices(in_hand, None, rules), in_hand)
    return AdviceReply.model_validate(ranked)
