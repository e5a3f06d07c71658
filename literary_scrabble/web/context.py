"""What a request may refer to: the server's rules, and books by their shelf names."""

from typing import Annotated

from fastapi import Depends, Query, Request

from literary_scrabble.books.book import Book
from literary_scrabble.books.word_rules import RuleSet, WordRules
from literary_scrabble.errors import UnknownBookError
from literary_scrabble.shelf.contents import book_named


def on_shelf(name: str) -> Book:
    """The only way from a request to a book, so that no request can name a path."""
    if book := book_named(name):
        return book
    raise UnknownBookError(f"There is no book called {name[:100]!r} on the shelf.")


def _rules(request: Request, rules: RuleSet | None = None) -> WordRules:
    own: WordRules = request.app.state.rules
    return own.under(rules or own.rule_set)


def _books(book: Annotated[list[str] | None, Query(max_length=500)] = None) -> list[Book]:
    return [on_shelf(name) for name in book or ()]


Rules = Annotated[WordRules, Depends(_rules)]
NamedBooks = Annotated[list[Book], Depends(_books)]
