"""The shelf."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool

from literary_scrabble.api.shelf import add_book, get_book, remove_book
from literary_scrabble.books.book import Book, book_from_bytes
from literary_scrabble.books.vocabulary import listed_words
from literary_scrabble.books.word_rules import RuleSet, WordRules
from literary_scrabble.bots.playability import played_out_share
from literary_scrabble.folding import printable
from literary_scrabble.game.seats import Level
from literary_scrabble.shelf.classics import Classic
from literary_scrabble.shelf.contents import shelf_books
from literary_scrabble.web.context import Rules, on_shelf
from literary_scrabble.web.schemas import Reply
from literary_scrabble.words.filters import WordFilter

router = APIRouter(prefix="/books", tags=["Shelf"])

_FILE_BODY = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


class BookReply(Reply):
    name: str
    title: str
    author: str
    year: int | None
    vocabulary: int
    has_text: bool
    bundled: bool
    played_out: dict[RuleSet, dict[Level, float]]
    """The share of games that do not stall, by rules and opponent."""


class WordReply(Reply):
    word: str
    score: int
    occurrences: int


class WordsReply(Reply):
    total: int
    words: list[WordReply]


@router.get("")
def list_books(rules: Rules) -> list[BookReply]:
    return [_describe(book, rules) for book in shelf_books()]


@router.post("", status_code=201, openapi_extra=_FILE_BODY)
async def upload_book(
    request: Request, rules: Rules, filename: Annotated[str, Query(max_length=255)] = "book"
) -> BookReply:
    """Add a book. The body is the file itself, and `filename` only helps to name it."""
    data = await request.body()  # The guard stops it at the limit as it streams.
    return await run_in_threadpool(
        lambda: _describe(add_book(book_from_bytes(data, printable(filename))), rules)
    )


@router.delete("/{name}", status_code=204)
def remove_copy(name: str) -> None:
    """Delete an added book, even a damaged one, or the text of a bundled one."""
    remove_book(name)


@router.post("/{name}/text")
def fetch_text(name: str, rules: Rules) -> BookReply:
    """Download a bundled book's text from Project Gutenberg, for quotations."""
    return _describe(get_book(on_shelf(name)), rules)


@router.get("/{name}/words")
def list_words(
    name: str,
    rules: Rules,
    length: str | None = None,
    containing: str | None = None,
    pattern: str | None = None,
    offset: Annotated[int, Query(ge=0)] = 0,
    limit: Annotated[int, Query(ge=1, le=5000)] = 200,
) -> WordsReply:
    wanted = WordFilter.parse(length, containing, pattern)
    words = listed_words(rules.lexicon_or_empty([on_shelf(name)]), wanted)
    return WordsReply.model_validate(
        {"total": len(words), "words": words[offset:][:limit]}, from_attributes=True
    )


def _describe(book: Book, rules: WordRules) -> BookReply:
    lexicon = rules.under(RuleSet.STRICT).lexicon_or_empty([book])
    return BookReply(
        name=book.name,
        title=book.title,
        author=book.author,
        year=book.year,
        vocabulary=len(lexicon),
        has_text=book.has_text,
        bundled=isinstance(book, Classic),
        played_out={r: {lv: played_out_share(lexicon, r, lv) for lv in Level} for r in RuleSet},
    )
