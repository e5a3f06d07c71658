"""The loop of a game in the terminal: show, ask, act, save."""

import random
import re
import sys
from collections.abc import Callable

from rich.console import RenderableType
from rich.text import Text

from literary_scrabble.api.racks import find_words
from literary_scrabble.bots.advice import Advice
from literary_scrabble.bots.assistance import check_in_game, switch_advice
from literary_scrabble.bots.levels import take_turn
from literary_scrabble.bots.moves import HINTS, MOST_HINTS, best_moves
from literary_scrabble.cli.output import EndOfInputError, ask, with_hint, write
from literary_scrabble.cli.prompts import at_a_keyboard
from literary_scrabble.cli.tables import render_table, rendered
from literary_scrabble.cli.terminal import screen
from literary_scrabble.cli.verdict_view import fetch_hints, verdict_view
from literary_scrabble.errors import IllegalPlayError, InputError, UnknownBookError
from literary_scrabble.folding import printable
from literary_scrabble.game.saves import SavedGame
from literary_scrabble.game.turns import Phase, TurnKind, View

_CLEAR_WITH_SCROLLBACK = "\x1b[2J\x1b[3J\x1b[H"
_MOST_WORDS = 60
# What players expect from other programs. Each is a word too, and must not get a ruling as one.
_NO_SUCH_COMMANDS = {
    "resign": "quit stops, and keeps the game",
    "undo": "a turn that is made stands",
    "challenge": "every word is checked before it is played",
}
_MISTAKES = (InputError, IllegalPlayError, UnknownBookError)


class _QuitError(Exception):
    pass


class Session:
    def __init__(self, saved: SavedGame) -> None:
        self._saved = saved
        self._game = saved.game
        self._typed_ahead = ""
        self._rack_on_screen = False
        self._advice: Advice | None = None
        self._commands: dict[str, Callable[[str], None]] = {
            "check": self._check,
            "words": self._words,
            "hint": self._hint,
            "exchange": self._game.exchange,
            "pass": self._pass,
            "book": self._change_book,
            "shuffle": self._shuffle,
            "unseen": lambda _: _show(screen.unseen_view(self._view)),
            "history": lambda _: self._show_history(len(self._game.history)),
            "board": lambda _: self._show_position(),
            "help": lambda _: _show(screen.help_view()),
        }

    def run(self) -> None:
        game = self._game
        try:
            while not game.is_over:
                if game.bot_to_move:
                    take_turn(game)
                elif game.phase is Phase.SWITCH:
                    self._choose_book()
                else:
                    self._person_moves()
                self._saved.save()
        except (_QuitError, EndOfInputError):
            pass
        finally:
            if not game.is_over:
                self._hide_rack()
                _say(f"\nGo on later with: literary-scrabble play --game {self._saved.id}")
        if game.is_over:
            self._show_ending()

    @property
    def _view(self) -> View:
        return self._game.view(self._game.to_move)

    @property
    def _name(self) -> str:
        return self._game.seats[self._game.to_move].name

    def _person_moves(self) -> None:
        self._advice = None
        if self._game.shares_device:
            self._hide_rack()
            self._typed_ahead = self._ask(f"{self._name}, take the keyboard and press Enter. ")
        self._show_position()
        if len(self._game.history) < len(self._game.seats):
            _say("Type a play such as 8H WORD, any word to check it, hint or help.", "dim")
        turns = len(self._game.history)
        while len(self._game.history) == turns:
            line, self._typed_ahead = self._typed_ahead or self._ask(f"{self._name}> "), ""
            try:
                self._obey(line)
            except _MISTAKES as error:
                _say(with_hint(error), "red")

    def _ask(self, prompt: str) -> str:
        answer = ask(prompt)
        if answer.lower() in ("quit", "exit", "q"):
            raise _QuitError
        return answer

    def _obey(self, line: str) -> None:
        first, _, rest = " ".join(line.split()).partition(" ")
        if command := self._commands.get("help" if first == "?" else first.lower()):
            command(rest)
        elif first.lower() in _NO_SUCH_COMMANDS:
            raise InputError(
                f"There is no {first.lower()} command: {_NO_SUCH_COMMANDS[first.lower()]}. "
                f"To ask about the word, type check {first.lower()}."
            )
        elif re.search(r"\d", first):
            self._play(line)
        elif rest:
            raise InputError("That is no play and no command. Try 8H WORD, or help.")
        elif first:
            self._check(first)

    def _play(self, line: str) -> None:
        scored = self._game.preview(line)
        if scored.play.point_a_tile:
            _say(f"{scored.working}.", "yellow")
            answer = self._ask(f"Play it for {scored.score}? [Y/n] ") if at_a_keyboard() else ""
            if answer.lower() not in ("", "y", "yes"):
                self._typed_ahead = "" if answer.lower() in ("n", "no") else answer
                return
        elif " + " in scored.working:
            _say(f"{scored.working} = {scored.score}", "dim")
        self._game.play(scored.play)

    def _pass(self, more: str) -> None:
        if more:
            raise InputError("To give up the turn, type pass alone.")
        self._game.pass_turn()

    def _check(self, words: str) -> None:
        if not words:
            raise InputError("Name the word: check WORD.")
        verdicts = [check_in_game(word, self._view.book) for word in words.split()]
        _show(*map(verdict_view, verdicts), *(Text(hint, "dim") for hint in fetch_hints(verdicts)))

    def _words(self, extra_letters: str) -> None:
        found = list(find_words(self._view.rack + extra_letters, self._view.book))
        more = f" and {len(found) - _MOST_WORDS:,} more" if found[_MOST_WORDS:] else ""
        _say(" ".join(found[:_MOST_WORDS]) + more or "Your rack spells no word of your book.")

    def _hint(self, count: str) -> None:
        if count and not (count.isdecimal() and 1 <= int(count[:9]) <= MOST_HINTS):
            raise InputError(f"Type hint alone, or with a number from 1 to {MOST_HINTS}: hint 15.")
        _show(screen.hints_view(best_moves(self._view, int(count or HINTS))))

    def _shuffle(self, _: str) -> None:
        rack = self._view.rack
        _show(screen.rack_view("".join(random.sample(rack, len(rack)))))

    def _change_book(self, answer: str) -> None:
        if answer:
            self._game.change_book(self._book_meant(answer))
        else:
            self._show_advice()

    def _choose_book(self) -> None:
        view = self._view
        if not view.choices:
            self._game.switch()
            return
        _show("", screen.table_view(view))
        _say(f"{self._name} played every tile, and may switch book before drawing.", "bold")
        self._show_advice()
        while self._game.phase is Phase.SWITCH:
            answer = self._ask(f"Number or name of a book, or Enter to keep {view.book.name}: ")
            try:
                if answer.lower() in ("", "keep"):
                    self._game.switch()
                elif answer.lower().split()[0] in ("help", "unseen", "history", "check"):
                    self._obey(answer)
                else:
                    self._game.switch(self._book_meant(answer))
            except _MISTAKES as error:
                _say(with_hint(error), "red")

    def _book_meant(self, answer: str) -> str:
        """The name of a book that the advice numbered, or else the answer itself."""
        ranking = self._advice.ranking if self._advice else ()
        return {str(n): row.book for n, row in enumerate(ranking, 1)}.get(answer, answer)

    def _show_advice(self) -> None:
        self._advice = advice = switch_advice(self._view)
        rows = [(number, *row[:5]) for number, row in enumerate(advice.ranking, 1)]
        write(render_table(("number", *advice.ranking[0]._fields[:5]), rows, advice.sentence))

    def _show_position(self) -> None:
        view = self._view
        _show("", screen.table_view(view))
        self._show_history(len(view.standings))
        _show(screen.rack_view(view.rack))
        self._rack_on_screen = True

    def _show_history(self, last: int) -> None:
        for turn in self._game.history[-last:]:
            marked = (
                turn.kind is TurnKind.PLAY
                and turn.from_book
                and self._game.rules.rule_set.adds_words
            )
            _say(self._game.describe(turn) + (" ✓ From the book." if marked else ""))

    def _hide_rack(self) -> None:
        if self._game.shares_device:
            if self._rack_on_screen and sys.stdout.isatty():
                write(_CLEAR_WITH_SCROLLBACK)
            _show(screen.table_view(self._view))
            self._show_history(1)

    def _show_ending(self) -> None:
        _show("", screen.table_view(self._view))
        self._show_history(len(self._game.seats) + 2)
        _say(self._game.outcome, "bold")
        _say(f"See what you missed: literary-scrabble review {self._saved.id}")
        _say(f"For the record: literary-scrabble games export {self._saved.id}", "dim")


def _show(*parts: RenderableType) -> None:
    write(rendered(*parts))


def _say(text: str, style: str = "") -> None:
    if text:
        _show(Text("\n".join(map(printable, text.split("\n"))), style))
