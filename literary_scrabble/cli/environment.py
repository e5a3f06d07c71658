"""Options that are set once, in the environment."""

import os
from collections.abc import Mapping
from typing import TypeVar

from literary_scrabble.errors import InputError

Value = TypeVar("Value")

_PREFIX = "LITERARY_SCRABBLE_"
_SWITCH = {"1": True, "true": True, "yes": True, "on": True}
_SWITCH |= {"0": False, "false": False, "no": False, "off": False}


def setting(name: str) -> str | None:
    return os.environ.get(_PREFIX + name) or None


def choice(name: str, choices: Mapping[str, Value], default: Value) -> Value:
    text = setting(name)
    if text is None:
        return default
    if text.strip().lower() not in choices:
        raise InputError(f"{_PREFIX}{name} is {text!r}. Set it to one of: {', '.join(choices)}.")
    return choices[text.strip().lower()]


def switch(name: str) -> bool:
    return choice(name, _SWITCH, False)
