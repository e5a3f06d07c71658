"""Several devices change one game, and none of them should find it stale through no fault."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock
from weakref import WeakValueDictionary

_locks: WeakValueDictionary[str, Lock] = WeakValueDictionary()
_choosing = Lock()


@contextmanager
def one_at_a_time(game_id: str) -> Iterator[None]:
    """Be the only request that loads, changes and saves this game."""
    with _choosing:
        lock = _locks.setdefault(game_id, Lock())
    with lock:
        yield
