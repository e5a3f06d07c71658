"""Asking until the answer makes sense."""

import sys
from collections.abc import Callable
from typing import TypeVar

from literary_scrabble.cli.output import ask, tell
from literary_scrabble.errors import LiteraryScrabbleError

Answer = TypeVar("Answer")


def ask_until_valid(prompt: str, parse: Callable[[str], Answer], default: str = "") -> Answer:
    """A person is asked again after a slip. A pipe cannot correct itself, so its slip is raised."""
    while True:
        answer = ask(prompt) or default
        try:
            if answer:
                return parse(answer)
        except LiteraryScrabbleError as error:
            if not sys.stdin.isatty():
                raise
            tell(str(error))
