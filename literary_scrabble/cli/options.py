"""The options that several commands share."""

import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from literary_scrabble.books.word_rules import RuleSet, WordRules
from literary_scrabble.cli import environment
from literary_scrabble.cli.output import Format
from literary_scrabble.files.wordlists import read_wordlist
from literary_scrabble.shelf.naming import open_book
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


def _setting(flags: str, text: str, metavar: str | None = "FILE") -> Any:
    return typer.Option(
        *flags.split(), metavar=metavar, help=text, show_default=False, rich_help_panel=_RULES_PANEL
    )


def _load_rules(
    dictionary: Annotated[
        Path | None, _setting("--dictionary -d", "This word list in place of SOWPODS.")
    ] = None,
    rules: Annotated[
        RuleSet | None,
        _setting("--rules", "strict (default), or club: every short word counts too.", "RULES"),
    ] = None,
    allow: Annotated[list[Path] | None, _setting("--allow", "Add this list's words.")] = None,
    deny: Annotated[list[Path] | None, _setting("--deny", "Remove this list's words.")] = None,
    family: Annotated[
        bool | None, _setting("--family/--no-family", "Remove slurs and obscenities.", None)
    ] = None,
) -> WordRules:
    """An option overrides the environment, except that lists of words add up."""
    return WordRules.load(
        dictionary or environment.setting("DICTIONARY"),
        rules or environment.choice("RULES", {str(one): one for one in RuleSet}, RuleSet.STRICT),
        _listed(allow, "ALLOW"),
        _listed(deny, "DENY"),
        environment.switch("FAMILY") if family is None else family,
    )


def _listed(paths: list[Path] | None, setting: str) -> list[str]:
    lists = filter(None, [environment.setting(setting), *(paths or ())])
    return [word for path in lists for word in read_wordlist(path, may_be_empty=True)]


def rule_options_given(context: typer.Context) -> list[str]:
    """Which of the options of `with_word_rules` were typed."""
    names = inspect.signature(_load_rules).parameters
    return [name for name in names if context.params[name] not in (None, (), [])]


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
