"""The advise command."""

from typing import Annotated

import typer

from literary_scrabble.books.word_rules import WordRules
from literary_scrabble.bots.advice import BookAdvice, rank_books
from literary_scrabble.cli.options import (
    AmongOption,
    FormatOption,
    SeedOption,
    lexicon_for,
    with_word_rules,
)
from literary_scrabble.cli.output import emit, tell
from literary_scrabble.cli.positions import BoardOption, CgpOption, read_position
from literary_scrabble.game.switching import switch_choices, unseen_tiles
from literary_scrabble.words.tiles import overdrawn_warning


@with_word_rules
def advise(
    word_rules: WordRules,
    unseen: Annotated[
        str | None, typer.Option(metavar="TILES", help="The tiles not yet seen. Default: all.")
    ] = None,
    seen: Annotated[str | None, typer.Option(metavar="TILES", help="Or those that are.")] = None,
    board: BoardOption = None,
    cgp: CgpOption = None,
    rack: Annotated[
        str | None, typer.Option(metavar="TILES", help="Your own tiles, besides the board's.")
    ] = None,
    book: Annotated[
        list[str] | None, typer.Option("--book", "-b", metavar="BOOK", help="The book in hand.")
    ] = None,
    among: AmongOption = None,
    seed: SeedOption = 0,
    form: FormatOption = None,
) -> None:
    """Rank books for the next draw, and say whether to switch.

    Example: literary-scrabble advise --unseen QZUEEAAIIOTNRSLDY --book alice
    """
    has_board = board is not None or cgp is not None
    tiles = unseen_tiles(unseen, seen, read_position(board, cgp).board if has_board else None, rack)
    if warning := overdrawn_warning(tiles, ""):
        tell(f"Warning: {warning}")
    in_hand = lexicon_for(book, word_rules) if book else None
    advice = rank_books(tiles, switch_choices(in_hand, among, word_rules), in_hand, seed)
    shown = [field for field in BookAdvice._fields[:5] if book or field != "gain"]
    emit(BookAdvice._fields, advice.ranking, form, advice.sentence, shown)
