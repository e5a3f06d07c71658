"""Advice on which book to draw with."""

from collections.abc import Iterable
from typing import Unpack

from literary_scrabble.api.boards import checked_board
from literary_scrabble.arguments import whole_number
from literary_scrabble.board.board import Board
from literary_scrabble.books.word_rules import HouseOptions, WordList, WordRules
from literary_scrabble.bots.advice import Advice, rank_books
from literary_scrabble.game.switching import switch_choices, unseen_tiles
from literary_scrabble.shelf.batches import Books
from literary_scrabble.shelf.sources import Source, lexicon_of


def advise(
    unseen: Iterable[str] | None = None,
    *,
    seen: Iterable[str] | None = None,
    board: Board | None = None,
    rack: Iterable[str] | None = None,
    book: Source = None,
    among: Books | None = None,
    seed: int = 0,
    dictionary: WordList | None = None,
    first_book: Source = None,
    **options: Unpack[HouseOptions],
) -> Advice:
    """Rank books by the best word that each will have for the next draw.

    Args:
        unseen: The tiles that may be drawn. By default, the whole set.
        seen, board: In place of `unseen`, the tiles that are out of the bag, or the board.
        rack: The player's own tiles, besides `seen` or `board`.
        book: The book in hand, which the others are measured against.
        among: The books to rank. By default those that a player with `book` may switch to,
            or else the whole shelf.
        seed: One seed gives one result.
        first_book: The book that the player began with, which fixes the books that they may
            switch to. By default, `book`.
        dictionary, options: As for `WordRules`.

    >>> advise("QUIZ", book="alice", among=["emma", "moby"]).exact
    True
    """
    tiles = unseen_tiles(unseen, seen, None if board is None else checked_board(board), rack)
    rules = WordRules(dictionary, **options)
    in_hand = None if book is None else lexicon_of(book, rules)
    first = in_hand if first_book is None else lexicon_of(first_book, rules)
    # An empty list of books is no choice at all, so it means the default.
    choices = switch_choices(first, among, rules) or switch_choices(first, None, rules)
    return rank_books(tiles, choices, in_hand, whole_number(seed, "The seed"))
