"""The rules of the game. It has no input or output of its own."""

import random
import secrets
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any, Unpack

from literary_scrabble.arguments import of_type, whole_number
from literary_scrabble.board.board import Board
from literary_scrabble.board.play import as_rack_tiles
from literary_scrabble.board.plays import judge
from literary_scrabble.board.scoring import AnyPlay, ScoredPlay, tiles_of
from literary_scrabble.books.book import Book
from literary_scrabble.books.word_rules import HouseOptions, WordList, WordRules
from literary_scrabble.errors import IllegalPlayError, InputError, UnknownBookError
from literary_scrabble.game.ending import rack_adjustments, scoreless_limit
from literary_scrabble.game.seats import Player, Seat, seat_players
from literary_scrabble.game.turns import Phase, Standing, Turn, TurnKind, View
from literary_scrabble.shelf.batches import Books
from literary_scrabble.shelf.naming import shelf_book
from literary_scrabble.words.lexicon import Lexicon
from literary_scrabble.words.tiles import FULL_BAG, RACK_SIZE, parse_letters, without

_TAKES_A_TURN = (TurnKind.PLAY, TurnKind.EXCHANGE, TurnKind.PASS, TurnKind.CHANGE_BOOK)


class Game:
    """Two to four players, each with a book. A refused action raises and changes nothing.

    Args:
        players: In the order of play.
        among: The books that they may switch to. By default, the five on the shelf that are
            nearest in vocabulary to each player's first book.
        seed: Fixes the order of the bag.
        dictionary, options: As for `WordRules`. The rule set comes only from here.

    >>> game = Game([Player("Ann", "emma"), Player("Bo", "dracula")], seed=1)
    >>> game.pass_turn()
    >>> game.view(1).to_move, len(game.bag)
    (1, 86)
    """

    def __init__(
        self,
        players: Iterable[Player],
        *,
        among: Books | None = None,
        seed: int | None = None,
        dictionary: WordList | None = None,
        **options: Unpack[HouseOptions],
    ) -> None:
        rules = WordRules(dictionary, **options)
        self._deal(seat_players(players, rules, among), rules, seed)

    @classmethod
    def seated(cls, seats: Sequence[Seat], rules: WordRules, seed: int | None = None) -> "Game":
        """A new game for players whose books are already loaded."""
        game = cls.__new__(cls)
        game._deal(seats, rules, seed)
        return game

    def _deal(self, seats: Sequence[Seat], rules: WordRules, seed: int | None) -> None:
        self.seats = tuple(seats)
        self.rules = rules
        self.seed = secrets.randbits(63) if seed is None else whole_number(seed, "The seed")
        self.board = Board()
        self.books = [seat.first_book for seat in seats]
        self.history: list[Turn] = []
        self.to_move = 0
        self.phase = Phase.MOVE
        self.bag = self._shuffled(FULL_BAG)
        self.racks = [""] * len(seats)
        for player in range(len(seats)):
            self._draw(player)

    # What can be known

    @property
    def scores(self) -> list[int]:
        totals = [0] * len(self.seats)
        for turn in self.history:
            totals[turn.player] += turn.score
        return totals

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def bot_to_move(self) -> bool:
        return not self.is_over and self.seats[self.to_move].bot is not None

    @property
    def person_to_move(self) -> bool:
        return not self.is_over and not self.bot_to_move

    @property
    def shares_device(self) -> bool:
        """Whether there are people who must not see each other's racks."""
        return sum(seat.bot is None for seat in self.seats) > 1

    @property
    def stalled(self) -> bool:
        """Whether it ended in scoreless turns, with nobody going out."""
        return self.is_over and all(self.racks)

    @property
    def winners(self) -> list[int]:
        """Those with the top score, once the game is over."""
        scores = self.scores
        return [n for n, score in enumerate(scores) if self.is_over and score == max(scores)]

    @property
    def outcome(self) -> str:
        """How it ended, as a sentence. Empty until then."""
        if not self.is_over:
            return ""
        names = " and ".join(self.seats[player].name for player in self.winners)
        result = "won" if len(self.winners) == 1 else "drew"
        stall = "Three rounds without a score end the game. " if self.stalled else ""
        return f"{stall}{names} {result} with {max(self.scores)} points."

    @property
    def scoreless_turns(self) -> int:
        count = 0
        for turn in reversed(self.history):
            if turn.kind in _TAKES_A_TURN:
                if turn.score:
                    break
                count += 1
        return count

    @property
    def library(self) -> dict[str, Lexicon]:
        """Every book that the game can use, by name."""
        return {book.name: book for seat in self.seats for book in (seat.first_book, *seat.choices)}

    def view(self, player: int) -> View:
        """The game as the `player` in that seat, counted from 0, may know it."""
        if whole_number(player, "The player's seat") not in range(
            -len(self.seats), len(self.seats)
        ):
            raise InputError(f"There is no player in seat {player}.")
        standings = tuple(
            Standing(seat.name, seat.bot, book.name, book.title, score, len(rack))
            for seat, book, score, rack in zip(
                self.seats, self.books, self.scores, self.racks, strict=True
            )
        )
        return View(
            player=player,
            rack=self.racks[player],
            book=self.books[player],
            choices=self._choices(player),
            board=self.board,
            standings=standings,
            history=tuple(t if t.player == player else t.as_others_see_it() for t in self.history),
            to_move=self.to_move,
            phase=self.phase,
            rule_set=self.rules.rule_set,
            bag_count=len(self.bag),
            scoreless_turns=self.scoreless_turns,
            books=tuple(self.books),
        )

    def describe(self, turn: Turn) -> str:
        """A sentence for `turn`, an entry of the history."""
        seat = self.seats[of_type(turn, Turn, "The turn", "a Turn").player]
        return turn.describe(seat.name, self.library[turn.book].title)

    def preview(self, play: AnyPlay) -> ScoredPlay:
        """What `play` would score: text such as `8H WORD`, a `Play`, or letters by square."""
        self._require(Phase.MOVE)
        rack = self.racks[self.to_move]
        return judge(self.board, tiles_of(self.board, play, rack), rack, self.books[self.to_move])

    # What the player to move can do

    def play(self, play: AnyPlay) -> ScoredPlay:
        """Make `play`, given as for `preview`, and draw."""
        scored = self.preview(play)
        made = scored.play
        laid = self.board.laid_by(made)
        self._record(
            TurnKind.PLAY,
            score=made.score,
            at=made.at,
            word=made.word,
            words=made.words,
            tiles=as_rack_tiles("".join(laid.values())),
            from_book=made.from_book,
            point_a_tile=made.point_a_tile,
        )
        self.board = self.board.with_tiles(laid)
        self.racks[self.to_move] = made.leave
        if not made.leave and self.bag:
            self.phase = Phase.SWITCH
        else:
            self._end_turn()
        return scored

    def exchange(self, tiles: Iterable[str]) -> None:
        """Swap `tiles` of the rack for others from the bag."""
        self._require(Phase.MOVE)
        returned, rack = parse_letters(tiles), self.racks[self.to_move]
        if not returned:
            raise InputError("Name the tiles to exchange.")
        if len(self.bag) < RACK_SIZE:
            raise IllegalPlayError(
                f"An exchange needs seven tiles in the bag, which has {len(self.bag)}.", "bag-low"
            )
        if missing := without(returned, rack):
            raise IllegalPlayError(f"The rack {rack} has no {missing} to give.", "not-on-rack")
        self._record(TurnKind.EXCHANGE, tiles=returned)
        self.racks[self.to_move] = without(rack, returned)
        self._draw(self.to_move)
        self.bag = self._shuffled(self.bag + returned)
        self._end_turn()

    def pass_turn(self) -> None:
        """Give up the turn."""
        self._require(Phase.MOVE)
        self._record(TurnKind.PASS)
        self._end_turn()

    def change_book(self, name: str | Book | Lexicon) -> None:
        """Spend the turn on taking the book called `name`, where the rule set allows that."""
        self._require(Phase.MOVE)
        if not self.rules.rule_set.turn_buys_book:
            raise IllegalPlayError(
                f"Under {self.rules.rule_set} rules you may change book only after playing all "
                "your tiles.",
                "strict-rules",
            )
        self.books[self.to_move] = self._choice(self._full_name(name))
        self._record(TurnKind.CHANGE_BOOK)
        self._end_turn()

    def switch(self, name: str | Book | Lexicon | None = None) -> None:
        """Having played every tile, take the book `name` or keep the one in hand, and draw."""
        self._require(Phase.SWITCH)
        in_hand = self.books[self.to_move].name
        name = in_hand if name is None else self._full_name(name)
        if name != in_hand:
            self.books[self.to_move] = self._choice(name)
        self._record(TurnKind.KEEP if name == in_hand else TurnKind.SWITCH)
        self.phase = Phase.MOVE
        self._end_turn()

    def _require(self, phase: Phase) -> None:
        if self.phase is not phase:
            refusals = {
                Phase.OVER: "The game is over.",
                Phase.SWITCH: "First keep or switch your book.",
                Phase.MOVE: "A switch comes only after playing all your tiles.",
            }
            raise IllegalPlayError(refusals[self.phase], "wrong-phase")

    def _choices(self, player: int) -> tuple[Lexicon, ...]:
        return tuple(b for b in self.seats[player].choices if b.name != self.books[player].name)

    def _full_name(self, book: str | Book | Lexicon) -> str:
        """The game's own name for a book, or for a short name or part of a title."""
        if not isinstance(book, str):
            return of_type(book, Book | Lexicon, "The book", "a name, a Book or a Lexicon").name
        with suppress(UnknownBookError):
            return book if book in self.library else shelf_book(book).name
        return book

    def _choice(self, name: str) -> Lexicon:
        choices = {book.name: book for book in self._choices(self.to_move)}
        if name not in choices:
            offer = f"Choose among {', '.join(choices)}." if choices else "There is no other."
            raise IllegalPlayError(f"You cannot change to {name!r}. {offer}", "book-not-offered")
        return choices[name]

    def _record(self, kind: TurnKind, **details: Any) -> None:
        book, rack = self.books[self.to_move].name, self.racks[self.to_move]
        self.history.append(Turn(self.to_move, kind, book, rack, **details))

    def _shuffled(self, tiles: str) -> str:
        # Seeded anew each time, so that a saved game needs no generator state to go on exactly.
        return "".join(random.Random(f"{self.seed}/{len(self.history)}").sample(tiles, len(tiles)))

    def _draw(self, player: int) -> None:
        wanted = RACK_SIZE - len(self.racks[player])
        self.racks[player] = "".join(sorted(self.racks[player] + self.bag[:wanted]))
        self.bag = self.bag[wanted:]

    def _end_turn(self) -> None:
        self._draw(self.to_move)
        went_out = not self.racks[self.to_move]
        if not went_out and self.scoreless_turns < scoreless_limit(len(self.seats)):
            self.to_move = (self.to_move + 1) % len(self.seats)
            return
        self.phase = Phase.OVER
        changes = rack_adjustments(self.racks)
        if went_out:
            self._record(
                TurnKind.RACKS_GAINED, score=changes[self.to_move], tiles="".join(self.racks)
            )
        self.history += [
            Turn(player, TurnKind.RACK_LOST, book.name, rack, changes[player], tiles=rack)
            for player, (book, rack) in enumerate(zip(self.books, self.racks, strict=True))
            if rack
        ]
