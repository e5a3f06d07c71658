"""Public functions on books and racks."""

from collections.abc import Sequence
from typing import Unpack

from literary_scrabble.books.vocabulary import count_letters
from literary_scrabble.books.word_rules import HouseOptions, WordList, WordRules
from literary_scrabble.shelf.batches import Books, load_batch
from literary_scrabble.shelf.naming import BookName
from literary_scrabble.shelf.sources import Source, lexicon_of, load_lexicon
from literary_scrabble.words.board_letter import (
    RackWord,
    parse_board_letter,
    words_with_board_letter,
)
from literary_scrabble.words.crossing import BestCrossing, best_placements, placements
from literary_scrabble.words.dictionary import Dictionary
from literary_scrabble.words.racks import Best, best_of, spell
from literary_scrabble.words.tiles import parse_letters, parse_rack, parse_word


def create_wordlist(
    book: BookName, *, dictionary: WordList | None = None, **options: Unpack[HouseOptions]
) -> list[str]:
    """The book's playable words, each once, from Z to A.

    >>> create_wordlist("alice")[:2]
    ['ZIGZAG', 'YOUTH']
    """
    return list(reversed(load_lexicon(book, dictionary=dictionary, **options).words))


def find_words(letters: str, source: Source = None) -> dict[str, int]:
    """Every word that the letters spell, with its score: best first, then A to Z.

    >>> find_words("PUY")
    {'PUY': 8, 'YUP': 8, 'YU': 5, 'UP': 4}
    """
    return spell(parse_letters(letters), lexicon_of(source))


def best_word(letters: str, source: Source = None) -> Best | None:
    """The top score and all the words that reach it, or `None` if the letters spell nothing."""
    return best_of(find_words(letters, source))


def count_qz(
    books: Books | None,
    letters: str = "QZ",
    *,
    dictionary: WordList | None = None,
    **options: Unpack[HouseOptions],
) -> dict[str, int]:
    """How many playable words of each book hold any of the letters, most first.

    >>> count_qz(["alice"])
    {'alice-in-wonderland': 50}
    """
    lexicons = load_batch(books, WordRules.load(dictionary, **options)).all_or_raise()
    return {count.book: count.matching for count in count_letters(lexicons, letters)}


def rack_words(tiles: str, board_letter: str, source: Source = None) -> list[RackWord]:
    """Every word of up to seven tiles and one board letter: best first, then A to Z."""
    rack, letter = parse_rack(tiles), parse_board_letter(board_letter)
    if not isinstance(source, Dictionary):
        source = lexicon_of(source).derived(Dictionary.from_lexicon)
    return words_with_board_letter(rack, letter, source)


def best_crossing(
    word: str,
    tray: str,
    multipliers: Sequence[str] | None = None,
    *,
    candidates: Sequence[Sequence[str]] | None = None,
    source: Source = None,
    bingo: bool = False,
) -> BestCrossing | None:
    """The top-scoring words across one letter of `word`, or `None` if nothing crosses it.

    >>> best_crossing("OWL", "QUIZ").words
    ('WIZ',)
    """
    word, tray = parse_word(word), parse_letters(tray)
    words = lexicon_of(source) if candidates is None else candidates
    return best_placements(placements(word, tray, multipliers, words, bingo=bingo))
