"""The public review of a recorded game."""

from typing import Unpack

from literary_scrabble.books.word_rules import HouseOptions, WordList, WordRules
from literary_scrabble.bots.review import Review, replay
from literary_scrabble.files.reading import FilePath
from literary_scrabble.notation.gcg import GameRecord, read_gcg
from literary_scrabble.shelf.sources import Source, lexicon_of


def review_game(
    game: GameRecord | FilePath,
    source: Source = None,
    *,
    dictionary: WordList | None = None,
    **options: Unpack[HouseOptions],
) -> Review:
    """Replay a game, or a GCG file. Without a source, its notes name the books."""
    rules = WordRules.load(dictionary, **options)
    record = game if isinstance(game, GameRecord) else read_gcg(game)
    return replay(record, rules, None if source is None else lexicon_of(source, rules))
