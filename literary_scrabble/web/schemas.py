"""The JSON that several routes share."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from literary_scrabble.board.board import Board
from literary_scrabble.board.play import Play
from literary_scrabble.books.verdicts import Reason, Verdict
from literary_scrabble.text.quotations import Quotation


class Reply(BaseModel):
    model_config = ConfigDict(from_attributes=True, use_attribute_docstrings=True)


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", str_max_length=500, use_attribute_docstrings=True)


class Problem(Reply):
    detail: str
    reason: str | None = None


class QuotationReply(Reply):
    """A sentence in three parts, the middle one being the word."""

    before: str
    word: str
    after: str

    @classmethod
    def of(cls, quotation: Quotation) -> "QuotationReply":
        text, start, end = quotation.text, quotation.start, quotation.end
        return cls(before=text[:start], word=text[start:end], after=text[end:])


class VerdictReply(Reply):
    word: str
    playable: bool
    reason: Reason
    explanation: str
    occurrences: int
    quotation: QuotationReply | None
    advice: list[str]
    text_to_fetch: str | None
    """A book whose text would supply the quotation."""

    @classmethod
    def of(cls, verdict: Verdict) -> "VerdictReply":
        return cls(
            word=verdict.word,
            playable=verdict.playable,
            reason=verdict.reason,
            explanation=verdict.explanation,
            occurrences=verdict.occurrences,
            quotation=QuotationReply.of(verdict.quotation) if verdict.quotation else None,
            advice=verdict.advice,
            text_to_fetch=next(iter(verdict.to_fetch), None),
        )


class Tile(Body):
    row: int
    column: int
    letter: Annotated[str, Field(pattern="^[A-Za-z]$", description="Lower case for a blank.")]


class PlayReply(Reply):
    at: str
    word: str
    score: int
    words: list[str]
    leave: str
    tiles: list[Tile]

    @classmethod
    def of(cls, play: Play, board: Board) -> "PlayReply":
        laid = board.laid_by(play).items()
        tiles = [Tile(row=row, column=column, letter=letter) for (row, column), letter in laid]
        return cls.model_validate(play._asdict() | {"tiles": tiles})


class RankedBook(Reply):
    book: str
    title: str
    expected_score: float
    gain: float | None
    no_word_share: float
    spellable_qz: int


class AdviceReply(Reply):
    ranking: list[RankedBook]
    choice: str
    sentence: str
