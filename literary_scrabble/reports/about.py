"""What a comparison keeps of a book besides its words, so that its text can be let go."""

from typing import NamedTuple

from literary_scrabble.words.lexicon import Lexicon


class About(NamedTuple):
    author: str | None = None
    year: int | None = None
    names: frozenset[str] = frozenset()


def about(lexicon: Lexicon, *, with_names: bool) -> About:
    """The details of the lexicon's books. Finding their names takes time, so it is optional."""
    books = lexicon.books
    authors = dict.fromkeys(book.author for book in books if book.author)
    years = {book.year for book in books}
    names = frozenset[str]().union(*(book.usage.names for book in books if with_names))
    return About(", ".join(authors) or None, years.pop() if len(years) == 1 else None, names)
