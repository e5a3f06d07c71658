"""Which books a player may switch to, and which tiles that choice is made for."""

from collections.abc import Sequence

from literary_scrabble.board.board import Board
from literary_scrabble.books.word_rules import WordRules
from literary_scrabble.errors import InputError
from literary_scrabble.shelf.batches import Books, load_batch
from literary_scrabble.words.lexicon import Lexicon
from literary_scrabble.words.tiles import BLANK, FULL_BAG, parse_letters, parse_rack, without

_NEIGHBOURS = 5


def with_neighbours(first: Lexicon, shelf: Sequence[Lexicon]) -> list[Lexicon]:
    """A book and the five nearest in vocabulary. In a free choice the biggest wins."""
    others = [book for book in shelf if book.name != first.name]
    others.sort(key=lambda book: (abs(len(book) - len(first)), book.name))
    return [first, *others[:_NEIGHBOURS]]


def switch_choices(first: Lexicon | None, among: Books | None, rules: WordRules) -> list[Lexicon]:
    """The books of `among`; else the first book and its neighbours; else the whole shelf."""
    books = load_batch(among or None, rules).all_or_raise()
    return books if among or first is None else with_neighbours(first, books)


def unseen_tiles(
    unseen: str | None = None,
    seen: str | None = None,
    board: Board | None = None,
    rack: str | None = None,
) -> str:
    """The tiles as typed, or what the seen ones or a board leave of the set, less a rack."""
    if sum(given is not None for given in (unseen, seen, board)) > 1:
        raise InputError("Give the unseen tiles, the seen tiles or a board: only one of them.")
    if unseen is None:
        known = board.tiles if board else parse_letters(seen or "")
        return _rest_of_set(known + parse_rack(rack or ""))
    if rack is not None:
        raise InputError("A rack goes with a board or with the seen tiles, not the unseen ones.")
    return parse_letters(unseen)


def _rest_of_set(seen: str) -> str:
    if extra := without(seen, FULL_BAG):
        tile = extra[0]
        named = "blanks" if tile == BLANK else f"of {tile}"
        raise InputError(
            f"That makes {seen.count(tile)} {named}, and the set has {FULL_BAG.count(tile)}."
        )
    return without(FULL_BAG, seen)
