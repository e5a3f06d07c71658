"""Which books a player may switch to, and which tiles that choice is made for."""

from collections.abc import Iterable

from literary_scrabble.board.board import Board
from literary_scrabble.books.word_rules import WordRules
from literary_scrabble.errors import InputError
from literary_scrabble.shelf.batches import Books, load_batch
from literary_scrabble.words.lexicon import Lexicon
from literary_scrabble.words.tiles import BLANK, FULL_BAG, parse_letters, parse_rack, without

_NEIGHBOURS = 5


def switch_choices(first: Lexicon | None, among: Books | None, rules: WordRules) -> list[Lexicon]:
    """The books of `among`; else the first book and its neighbours; else the whole shelf.

    They are offered under the word options that made the first book.
    """
    if first is None:
        return load_batch(among, rules).all_or_raise()
    books = load_batch(among, rules.with_options_of(first)).all_or_raise()
    if among is not None:
        return [first if is_same_book(book, first) else book for book in books]
    # The nearest in vocabulary, since in a free choice the biggest book nearly always wins.
    others = [book for book in books if not is_same_book(book, first)]
    others.sort(key=lambda book: (abs(len(book) - len(first)), book.name))
    return [first, *others[:_NEIGHBOURS]]


def is_same_book(one: Lexicon, other: Lexicon) -> bool:
    """Whether two lexicons are one book, perhaps under different rules."""
    if one.name != other.name:
        return False
    return one.counts == other.counts if one.counts else one.words == other.words


def unseen_tiles(
    unseen: Iterable[str] | None = None,
    seen: Iterable[str] | None = None,
    board: Board | None = None,
    rack: Iterable[str] | None = None,
) -> str:
    """The tiles as typed, or what the seen ones or a board leave of the set, less a rack."""
    if sum(given is not None for given in (unseen, seen, board)) > 1:
        raise InputError("Give the unseen tiles, the seen tiles or a board: only one of them.")
    if unseen is None:
        known = board.tiles if board else parse_letters("" if seen is None else seen)
        return _rest_of_set(known + parse_rack("" if rack is None else rack))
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
