"""DataFrames with a row for each word."""

from collections import Counter
from collections.abc import Sequence
from heapq import nlargest

import pandas as pd

from literary_scrabble.books.vocabulary import ListedWord, listed_words
from literary_scrabble.errors import InputError
from literary_scrabble.words.filters import WordFilter
from literary_scrabble.words.lexicon import Lexicon


def words_frame(book: Lexicon) -> pd.DataFrame:
    frame = pd.DataFrame(listed_words(book, WordFilter()), columns=list(ListedWord._fields))
    return frame.assign(length=[len(word) for word in book])


def distinctive_frame(books: Sequence[Lexicon], top: int) -> pd.DataFrame:
    """The playable words that each book uses most beyond the others' rate."""
    from nltk.metrics import BigramAssocMeasures

    if sum(bool(book.counts) for book in books) < 2:
        raise InputError("Words are distinctive only by comparison: give two books or more.")
    everywhere: Counter[str] = Counter()
    for book in books:
        everywhere.update(book.counts)
    all_tokens = everywhere.total()
    rows = []
    for book in books:
        tokens = sum(book.counts.values())
        # The measure is for a word and its neighbour; here the book is the neighbour.
        scored = [
            (
                BigramAssocMeasures.likelihood_ratio(n, (everywhere[word], tokens), all_tokens),
                word,
                n,
            )
            for word in book
            if (n := book.counts.get(word, 0)) * all_tokens > everywhere[word] * tokens
        ]
        best = nlargest(top, scored, key=lambda entry: entry[0])
        rows += [(book.name, word, n, likelihood) for likelihood, word, n in best]
    return pd.DataFrame(rows, columns=["book", "word", "occurrences", "log_likelihood"])
