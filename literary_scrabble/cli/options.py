"""The options that several commands share."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from literary_scrabble.books.naming import open_book
from literary_scrabble.books.rules import RuleSet, WordRules
from literary_scrabble.cli.output import Format
from literary_scrabble.words.lexicon import Lexicon

_RULES_PANEL = "Which words count"

BookOption = Annotated[
    list[str] | None,
    typer.Option(
        "--book",
        "-b",
        metavar="BOOK",
        help="Only this book's words: a shelf name, part of a title or a file. Repeat for more.",
    ),
]
FormatOption = Annotated[
    Format | None,
    typer.Option(
        "--format", metavar="FORMAT", help="table (on a terminal), plain (in a pipe), csv or json."
    ),
]
BooksArgument = Annotated[
    list[str] | None, typer.Argument(help="Books, files or folders. Default: the whole shelf.")
]
AmongOption = Annotated[
    list[str] | None, typer.Option(metavar="BOOK", help="A book to switch to. Repeat for more.")
]
SeedOption = Annotated[int, typer.Option(metavar="N", help="One seed gives one result.")]
JobsOption = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Processes to use. Default: one a core.")
]


def lexicon_for(books: list[str] | None, rules: WordRules) -> Lexicon:
    return rules.lexicon([open_book(book) for book in books or ()])


def _setting(name: str, text: str, *flags: str, metavar: str | None = "FILE") -> Any:
    return typer.Option(
        f"--{name}",
        *flags,
        metavar=metavar,
        help=text,
        envvar=f"LITERARY_SCRABBLE_{name.upper().partition('/')[0]}",
        show_envvar=False,
        show_default=False,
        rich_help_panel=_RULES_PANEL,
    )


def _load_rules(
    dictionary: Annotated[
        Path | None, _setting("dictionary", "This word list in place of SOWPODS.", "-d")
    ] = None,
    rules: Annotated[
        RuleSet | None,
        _setting(
            "rules",
            "strict (default), or club: every two- and three-letter word counts too.",
            metavar="RULES",
        ),
    ] = None,
    allow: Annotated[Path | None, _setting("allow", "Add the words of this list.")] = None,
    deny: Annotated[Path | None, _setting("deny", "Remove the words of this list.")] = None,
    family: Annotated[
        bool, _setting("family/--no-family", "Remove slurs and obscenities.", metavar=None)
    ] = False,
) -> WordRules:
    return WordRules.load(dictionary, rules or RuleSet.STRICT, allow or (), deny or (), family)


def with_word_rules(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the options of `_load_rules` in place of its `word_rules` parameter."""
    own = dict(inspect.signature(command).parameters)
    del own["word_rules"]
    shared = inspect.signature(_load_rules).parameters

    @functools.wraps(command)
    def run(**arguments: Any) -> None:
        word_rules = _load_rules(**{name: arguments.pop(name) for name in shared})
        command(**arguments, word_rules=word_rules)

    parameters = [p.replace(kind=p.KEYWORD_ONLY) for p in (*own.values(), *shared.values())]
    vars(run)["__signature__"] = inspect.Signature(parameters)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run
