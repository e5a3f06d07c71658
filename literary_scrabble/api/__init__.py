"""The public names. Each function here turns its arguments into our types and makes one call."""

from literary_scrabble.api.judging import check_word
from literary_scrabble.api.words import (
    best_crossing,
    best_word,
    count_qz,
    create_wordlist,
    find_words,
    rack_words,
)
from literary_scrabble.books.judge import Verdict
from literary_scrabble.books.shelf import shelf_books
from literary_scrabble.books.sources import load_lexicon
from literary_scrabble.errors import (
    DownloadError,
    InputError,
    LiteraryScrabbleError,
    LiteraryScrabbleWarning,
    ReadError,
    UnknownBookError,
    WriteError,
)
from literary_scrabble.words.board_letter import RackWord
from literary_scrabble.words.crossing import BestCrossing, Placement
from literary_scrabble.words.dictionary import Dictionary
from literary_scrabble.words.lexicon import Lexicon
from literary_scrabble.words.racks import Best
from literary_scrabble.words.tiles import Letters, word_match, word_score

__all__ = [
    "Best",
    "BestCrossing",
    "Dictionary",
    "DownloadError",
    "InputError",
    "Letters",
    "Lexicon",
    "LiteraryScrabbleError",
    "LiteraryScrabbleWarning",
    "Placement",
    "RackWord",
    "ReadError",
    "UnknownBookError",
    "Verdict",
    "WriteError",
    "best_crossing",
    "best_word",
    "check_word",
    "count_qz",
    "create_wordlist",
    "find_words",
    "load_lexicon",
    "rack_words",
    "shelf_books",
    "word_match",
    "word_score",
]
