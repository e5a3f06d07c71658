"""GCG: one game, an event a line."""

import re
from dataclasses import dataclass, field, replace
from enum import StrEnum
from os import PathLike
from typing import NamedTuple

from literary_scrabble.arguments import of_type
from literary_scrabble.errors import NotationError
from literary_scrabble.files.reading import FilePath, read_text


class EventKind(StrEnum):
    PLAY = "play"
    PASS = "pass"
    EXCHANGE = "exchange"
    WITHDRAWAL = "withdrawal"
    CHALLENGE_BONUS = "challenge-bonus"
    TIME_PENALTY = "time-penalty"
    END_RACK = "end-rack"


# How each kind is written between the rack and the score, and how it is recognised.
_FORMS = {
    # 8H C.T, H8 CAt
    EventKind.PLAY: ("{at} {tiles}", r"(?P<at>\d\d?[A-Z]|[A-Z]\d\d?) (?P<tiles>[A-Z.]+)"),
    EventKind.PASS: ("-", "-"),
    EventKind.WITHDRAWAL: ("--", "--"),
    EventKind.EXCHANGE: ("-{tiles}", r"-(?P<tiles>[A-Z?]+|[0-7])"),  # -QU, -2
    EventKind.CHALLENGE_BONUS: ("(challenge)", r"\(challenge\)"),
    EventKind.TIME_PENALTY: ("(time)", r"\(time\)"),
    EventKind.END_RACK: ("({tiles})", r"\((?P<tiles>[A-Z?]*)\)"),  # (QU)
}
_EVENT = r"""
    >[ ]? (?P<player>\S+?) :[ ]?        # >ann:
    (?: (?P<rack>[A-Z?]+) [ ] )?        # AEINRS?, which may be left out
    (?-x:%s) [ ]                        # one of the forms above
    (?P<score> \+?-?\d{1,9} ) [ ]       # +24, -10, +-10
    (?P<total> [+-]?\d{1,9} )           # 312
    (?: [ ] [A-Z, ]+ )?                 # the cross-words, in old files: AT, TO
"""
_EVENTS = {
    kind: re.compile(_EVENT % pattern, re.VERBOSE | re.ASCII | re.IGNORECASE)
    for kind, (_, pattern) in _FORMS.items()
}


class RecordedPlayer(NamedTuple):
    nickname: str
    name: str


@dataclass(frozen=True)
class Event:
    player: str
    """The nickname."""
    kind: EventKind
    score: int
    total: int
    rack: str = ""
    at: str = ""
    tiles: str = ""
    """The word played, the tiles exchanged or their number, or a rack counted at the end."""
    notes: tuple[str, ...] = ()
    line: int = field(default=0, compare=False)


@dataclass(frozen=True)
class GameRecord:
    """A game as GCG holds it: who played, and what happened on each turn."""

    players: tuple[RecordedPlayer, ...]
    events: tuple[Event, ...] = ()
    notes: tuple[str, ...] = ()
    """Those that stand before the first event."""
    pragmas: tuple[str, ...] = ()
    """The other `#` lines, without the sign."""

    @classmethod
    def from_gcg(cls, text: str) -> "GameRecord":
        """Read a game record.

        Args:
            text: The lines of a GCG file.
        """
        of_type(text, str, "A game record")
        parser = _Parser()
        for number, line in enumerate(re.split(r"\r\n?|\n", text.strip("\ufeff\x1a")), 1):
            parser.read(line.strip(), number)
        return parser.finish()

    def to_gcg(self) -> str:
        """The record as the text of a GCG file, to be stored as UTF-8."""
        lines = ["#character-encoding UTF-8"]
        lines += [
            f"#player{n} {p.nickname} {p.name}".strip() for n, p in enumerate(self.players, 1)
        ]
        closing = [f"#{pragma}" for pragma in self.pragmas if _goes_last(pragma)]
        lines += [f"#{pragma}" for pragma in self.pragmas if not _goes_last(pragma)]
        lines += _note_lines(self.notes)
        for event in self.events:
            lines += [_event_line(event), *_note_lines(event.notes)]
        return "\n".join([*lines, *closing, ""])


def read_gcg(path: FilePath) -> GameRecord:
    """Read a game record from a file.

    Args:
        path: A GCG file, in UTF-8 or Latin-1.
    """
    of_type(path, str | PathLike, "A game record", "the path of a GCG file")
    try:
        return GameRecord.from_gcg(read_text(path))
    except NotationError as error:
        raise NotationError(f"Cannot read {path}. {error}") from None


def _goes_last(pragma: str) -> bool:
    """Readers apply the racks of an unfinished game to the last position that they have seen."""
    return pragma.startswith(("rack", "incomp"))


def _event_line(event: Event) -> str:
    form = _FORMS[event.kind][0].format(at=event.at, tiles=event.tiles)
    parts = [f">{event.player}:", event.rack, form, f"{event.score:+d}", str(event.total)]
    return " ".join(filter(None, parts))


def _note_lines(notes: tuple[str, ...]) -> list[str]:
    return [" ".join(["#note", *note.split()]) for note in notes]


class _Parser:
    def __init__(self) -> None:
        self._players: dict[int, RecordedPlayer] = {}
        self._events: list[Event] = []
        self._notes: list[list[str]] = [[]]  # Those before the first event, then each event's.
        self._pragmas: list[str] = []
        self._continued: list[str] | None = None

    def read(self, line: str, number: int) -> None:
        words = line.split()
        if line.startswith(">"):
            self._events.append(self._event(" ".join(words), number))
            self._notes.append([])
            self._continued = None
        elif line.startswith("#"):
            self._pragma(words, number)
        elif words and self._continued is not None:
            self._continued[-1] = " ".join([*self._continued[-1].split(), *words])
        elif words:
            raise NotationError(f"Line {number} is not GCG: {line[:60]!r}.")

    def finish(self) -> GameRecord:
        players = [self._players[seat] for seat in sorted(self._players)] or [
            RecordedPlayer(nickname, nickname)
            for nickname in dict.fromkeys(e.player for e in self._events)
        ]
        if not players:
            raise NotationError("It holds no player and no move.")
        opening, *notes = map(tuple, self._notes)
        events = [replace(event, notes=own) for event, own in zip(self._events, notes, strict=True)]
        pragmas = sorted(self._pragmas, key=_goes_last)
        return GameRecord(tuple(players), tuple(events), opening, tuple(pragmas))

    def _pragma(self, words: list[str], number: int) -> None:
        self._continued = None
        if seat := re.fullmatch("#player([1-9])", words[0]):
            if len(words) < 2:
                raise NotationError(f"Line {number} gives no nickname for the player.")
            self._players[int(seat[1])] = RecordedPlayer(words[1], " ".join(words[2:]))
        elif words[0] == "#note":
            self._continued = self._notes[-1]
            self._continued.append(" ".join(words[1:]))
        elif words[0] != "#character-encoding":
            self._pragmas.append(" ".join(words)[1:])
            self._continued = self._pragmas if words[0] in ("#description", "#comment") else None

    def _event(self, line: str, number: int) -> Event:
        for kind, pattern in _EVENTS.items():
            if found := pattern.fullmatch(line):
                nickname = found["player"]
                if self._players and nickname not in dict(self._players.values()):
                    raise NotationError(f"Line {number} is a move by {nickname}, who is no player.")
                parts = found.groupdict("")
                return Event(
                    nickname,
                    kind,
                    int(parts["score"].removeprefix("+")),
                    int(parts["total"]),
                    parts["rack"].upper(),
                    parts.get("at", "").upper(),
                    parts.get("tiles", ""),
                    line=number,
                )
        raise NotationError(f"Line {number} is not a move that GCG knows: {line[:60]!r}.")
