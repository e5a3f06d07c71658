"""The help that a player may ask for at no cost: a hint, a ruling, the advice on a switch."""

from collections.abc import Iterable

from literary_scrabble.board.generation import best_plays
from literary_scrabble.board.play import Play
from literary_scrabble.books.book import Book
from literary_scrabble.books.verdicts import Judge
from literary_scrabble.books.word_rules import WordRules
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


def judge_for(book: Lexicon, rules: WordRules, opened: Iterable[Book] = ()) -> Judge:
    """Rules by the game's own words, and quotes from the shelf or a book already `opened`."""
    try:
        source = next((b for b in opened if b.name == book.name), None) or book_named(book.name)
    except ReadError as error:
        warn(str(error))
        source = None
    return Judge([source] if source else [], rules, book, books_with)
