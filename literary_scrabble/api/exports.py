"""The names that `literary_scrabble` exports."""

from literary_scrabble.api.boards import judge_play, legal_plays, top_plays
from literary_scrabble.api.games import advise, simulate
from literary_scrabble.api.judging import check_word
from literary_scrabble.api.records import review_game
from literary_scrabble.api.reports import compare, distinctive_words, overlap, word_table
from literary_scrabble.api.words import (
    best_crossing,
    best_word,
    count_qz,
    create_wordlist,
    find_words,
    rack_words,
)
from literary_scrabble.board.board import Board
from literary_scrabble.board.play import Play
from literary_scrabble.board.scoring import ScoredPlay
from literary_scrabble.board.squares import Square
from literary_scrabble.books.verdicts import Verdict
from literary_scrabble.bots.advice import Advice
from literary_scrabble.bots.levels import take_turn
from literary_scrabble.bots.review import Review
from literary_scrabble.bots.simulation import BotResult
from literary_scrabble.errors import (
    DownloadError,
    IllegalPlayError,
    InputError,
    LiteraryScrabbleError,
    LiteraryScrabbleWarning,
    NotationError,
    ReadError,
    UnknownBookError,
    WriteError,
)
from literary_scrabble.game.export import game_record
from literary_scrabble.game.game import Game
from literary_scrabble.game.seats import Player
from literary_scrabble.game.turns import Phase, Turn, View
from literary_scrabble.notation.cgp import Position
from literary_scrabble.notation.gcg import GameRecord, read_gcg
from literary_scrabble.shelf.contents import shelf_books
from literary_scrabble.shelf.sources import load_lexicon
from literary_scrabble.words.board_letter import RackWord
from literary_scrabble.words.crossing import BestCrossing, Placement
from literary_scrabble.words.dictionary import Dictionary
from literary_scrabble.words.lexicon import Lexicon
from literary_scrabble.words.racks import Best
from literary_scrabble.words.tiles import Letters, word_match, word_score

__all__ = [
    "Advice",
    "Best",
    "BestCrossing",
    "Board",
    "BotResult",
    "Dictionary",
    "DownloadError",
    "Game",
    "GameRecord",
    "IllegalPlayError",
    "InputError",
    "Letters",
    "Lexicon",
    "LiteraryScrabbleError",
    "LiteraryScrabbleWarning",
    "NotationError",
    "Phase",
    "Placement",
    "Play",
    "Player",
    "Position",
    "RackWord",
    "ReadError",
    "Review",
    "ScoredPlay",
    "Square",
    "Turn",
    "UnknownBookError",
    "Verdict",
    "View",
    "WriteError",
    "advise",
    "best_crossing",
    "best_word",
    "check_word",
    "compare",
    "count_qz",
    "create_wordlist",
    "distinctive_words",
    "find_words",
    "game_record",
    "judge_play",
    "legal_plays",
    "load_lexicon",
    "overlap",
    "rack_words",
    "read_gcg",
    "review_game",
    "shelf_books",
    "simulate",
    "take_turn",
    "top_plays",
    "word_match",
    "word_score",
    "word_table",
]
