"""How often one address may try something."""

import time
from collections import deque
from collections.abc import Callable

_MINUTE = 60


class RateLimit:
    """At most `most` in any minute, for each address. It is for the event loop, not threads."""

    def __init__(self, most: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._most = most
        self._clock = clock
        self._recent: deque[tuple[float, str]] = deque()

    def count(self, address: str) -> None:
        self._recent.append((self._clock(), address))

    def wait(self, address: str) -> float:
        """The seconds until the address may try again, which is 0 if it may now."""
        minute_ago = self._clock() - _MINUTE
        while self._recent and self._recent[0][0] <= minute_ago:
            self._recent.popleft()
        times = [when for when, who in self._recent if who == address]
        return times[-self._most] - minute_ago if len(times) >= self._most else 0
