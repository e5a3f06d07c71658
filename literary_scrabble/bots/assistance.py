"""The help that a player may ask for at no cost: a hint, a ruling, the advice on a switch."""

from literary_scrabble.board.generation import best_plays
from literary_scrabble.board.play import Play
from literary_scrabble.books.verdicts import Judge, Verdict
from literary_scrabble.bots.advice import Advice, rank_books
from literary_scrabble.errors import ReadError, warn
from literary_scrabble.game.turns import View
from literary_scrabble.shelf.contents import book_named, books_with
from literary_scrabble.words.lexicon import Lexicon

_HINTS = 3


def hints(view: View) -> list[Play]:
    return best_plays(view.board, view.rack, view.book, _HINTS)


def switch_advice(view: View) -> Advice:
    return rank_books(view.unseen, [view.book, *view.choices], view.book)


def check_in_game(word: str, book: Lexicon) -> Verdict:
    """Rule by the game's own words. A saved game quotes the shelf's book, if that is still it."""
    try:
        shelved = None if book.books else book_named(book.name)
        if shelved and book.counts.items() <= shelved.tally.words.items():
            book = book.changed(books=(shelved,))
    except ReadError as error:
        warn(error)
    return Judge(book, books_with).rule(word)
