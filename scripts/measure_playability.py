"""`make playability`: measure again how often games with each classic are played out."""

from itertools import product

from literary_scrabble.books.word_rules import DEFAULT_RULES, RuleSet, WordRules
from literary_scrabble.bots.playability import TABLE, Playability, measure_playability
from literary_scrabble.files.locations import bundled
from literary_scrabble.files.rows import Row, as_plain
from literary_scrabble.files.writing import write_atomically
from literary_scrabble.game.seats import Level
from literary_scrabble.parallel import available_cores
from literary_scrabble.shelf.classics import classics

GAMES = 200


def rebuild() -> None:
    fields = ("book", "vocabulary", "rules", "opponent", *Playability._fields)
    rows: list[Row] = [fields]
    for rule_set, level in product(RuleSet, Level):
        rules = WordRules(rules=rule_set)
        books = [rules.lexicon([book]) for book in classics()]
        results = measure_playability(books, rules, GAMES, jobs=available_cores(), opponent=level)
        rows += [
            (book.name, len(DEFAULT_RULES.lexicon([book])), rule_set, level, *result)
            for book, result in zip(classics(), results, strict=True)
        ]
    write_atomically(bundled("classics", TABLE), as_plain(fields, rows))


if __name__ == "__main__":
    rebuild()
