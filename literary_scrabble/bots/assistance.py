"""The help that a player may ask for at no cost: a hint, a ruling, the advice on a switch."""

from literary_scrabble.board.play import Play
from literary_scrabble.books.judge import Judge
from literary_scrabble.books.verdicts import Verdict
from literary_scrabble.bots.advice import Advice, rank_books
from literary_scrabble.bots.change_advice import change_advice
from literary_scrabble.bots.moves import HINTS, best_moves
from literary_scrabble.errors import ReadError, warn
from literary_scrabble.game.turns import Phase, View
from literary_scrabble.shelf.contents import books_having
from literary_scrabble.shelf.naming import recorded_book
from literary_scrabble.words.lexicon import Lexicon


def hints(view: View, n: int = HINTS) -> list[Play]:
    """The `n` best plays, even where an exchange or a pass would be better."""
    return [move.play for move in best_moves(view, n + 1) if move.play][:n]


def switch_advice(view: View) -> Advice:
    """On the switch before a draw or, in the middle of a turn, on spending it to change book."""
    if view.phase is Phase.MOVE and view.can_change_book:
        return change_advice(view)
    return rank_books(view.unseen, [view.book, *view.choices], view.book)


def check_in_game(word: str, book: Lexicon) -> Verdict:
    """Rule by the game's own words. A saved game quotes the shelf's book, if that is still it."""
    try:
        shelved = None if book.books else recorded_book(book.name)
        if shelved and book.counts.items() <= shelved.tally.words.items():
            book = book.changed(books=(shelved,), _counts=shelved.tally.words)
    except ReadError as error:
        warn(error)
    return Judge(book, books_having).rule(word)
