"""The time that is left in a round. It never reads the time itself."""

from dataclasses import dataclass
from datetime import datetime, timedelta


@dataclass(frozen=True)
class Clock:
    """It runs towards a `deadline`, or is paused with seconds `kept`, or has neither: no limit."""

    deadline: datetime | None = None
    kept: float | None = None

    @classmethod
    def started(cls, seconds: float | None, now: datetime) -> "Clock":
        return cls() if seconds is None else cls(deadline=now + timedelta(seconds=seconds))

    @property
    def is_paused(self) -> bool:
        return self.kept is not None

    def seconds_left(self, now: datetime) -> float | None:
        if self.deadline is None:
            return self.kept
        return max(0.0, (self.deadline - now).total_seconds())

    def has_run_out(self, now: datetime) -> bool:
        return self.deadline is not None and now >= self.deadline

    def paused(self, now: datetime) -> "Clock":
        return Clock(kept=self.seconds_left(now))

    def resumed(self, now: datetime) -> "Clock":
        return Clock.started(self.seconds_left(now), now)
