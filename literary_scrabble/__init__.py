"""Scrabble in which a word counts only if it is in your novel, and in SOWPODS.

The public names are listed in `api.exports`. They load on first use, so that a quick command
does not wait for the whole library.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from literary_scrabble.api.exports import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        api = import_module("literary_scrabble.api.exports")
        if name != "__all__" and name not in api.__all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(api, name)
        return globals()[name]

    def __dir__() -> list[str]:
        return [*__getattr__("__all__"), "__version__"]
