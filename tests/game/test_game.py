import contextlib
import random

import pytest

import literary_scrabble as ls
from literary_scrabble.game.turns import TurnKind
from literary_scrabble.words.tiles import FULL_BAG
from tests.game.helpers import dealt, state


def test_the_switch_comes_before_the_draw():
    game = dealt("RETAINS", "CQUIZOO")
    game.play("8B retains")
    assert (game.phase, game.to_move, game.racks[0], len(game.bag)) == ("switch", 0, "", 86)
    for refused in (game.pass_turn, lambda: game.switch("ulysses")):
        with pytest.raises(ls.IllegalPlayError):
            refused()
    game.switch("second")
    assert (game.phase, game.to_move, len(game.racks[0]), len(game.bag)) == ("move", 1, 7, 79)
    assert [book.name for book in game.books] == ["second", "first"]


def test_only_club_rules_let_a_turn_buy_a_book():
    with pytest.raises(ls.IllegalPlayError, match="strict"):
        dealt("RETAINS", "CQUIZOO").change_book("second")
    game = dealt("RETAINS", "CQUIZOO", rules="club")
    game.change_book("second")
    assert (game.books[0].name, game.to_move, game.scoreless_turns) == ("second", 1, 1)


def test_an_exchange_draws_before_it_returns_and_needs_seven_in_the_bag():
    game = dealt("QZJXKAT", "RETAINS")
    game.bag = game.bag[:7]
    game.exchange("qzjxk")
    assert set(game.racks[0]).isdisjoint("QZJXK")
    game.bag = game.bag[:6]
    with pytest.raises(ls.IllegalPlayError, match="seven tiles in the bag"):
        game.exchange("R")


def test_going_out():
    game = dealt("CAT", "QI", "Z?")
    game.bag = ""
    game.play("8H CAT")
    assert (game.is_over, game.stalled, game.scores, game.winners) == (
        True,
        False,
        [31, -11, -10],
        [0],
    )


@pytest.mark.parametrize("players", [2, 4])
def test_three_scoreless_rounds_end_the_game(players):
    game = dealt(*["AE", "IO", "Q", "Z"][:players])
    game.bag = ""
    for _ in range(3 * players):
        assert not game.is_over
        game.pass_turn()
    assert (game.stalled, game.scores[:2], game.winners) == (True, [-2, -2], [0, 1])
    assert "Ann and Bo drew" in game.outcome


def test_a_view_hides_what_the_player_may_not_know():
    def view_of_bo(rack, exchanged, seed):
        game = dealt(rack, "RETAINS")
        game.seed = seed
        game.exchange(exchanged)
        return game.view(1)

    assert view_of_bo("QZJXKAT", "QZ", 1) == view_of_bo("AAEEIOU", "AA", 2)


@pytest.mark.parametrize("players", [[], ["a"], ["a"] * 5, ["a", " "]])
def test_bad_players(players):
    with pytest.raises(ls.InputError):
        ls.Game([ls.Player(name, "alice") for name in players])


def random_action(game, chance):
    view = game.view(game.to_move)
    plays = ls.top_plays(view.board, view.rack, view.book, 20)
    book = chance.choice([*game.library, "no-such-book"])
    actions = [
        game.pass_turn,
        lambda: game.exchange(chance.choice([view.rack[:3], "QQ"])),
        lambda: game.play(f"{chance.randint(1, 15)}H {view.rack[:3] or 'AT'}"),
        lambda: game.change_book(book),
        lambda: game.switch(book),
        *[lambda: game.play(chance.choice([plays[0], *plays]))] * (12 * bool(plays)),
    ]
    chance.choice(actions)()


@pytest.mark.parametrize("seed", range(12))
def test_random_games_keep_every_invariant(seed):
    chance = random.Random(seed)
    books = ["alice", "emma", "ulysses", "moby"]
    players = [ls.Player("P", book) for book in chance.sample(books, chance.randint(2, 4))]
    game = ls.Game(players, among=books, seed=seed, rules=chance.choice(["strict", "club"]))
    for _ in range(2000):
        before, mover_s_book = state(game), game.books[game.to_move]
        with contextlib.suppress(ls.LiteraryScrabbleError):
            random_action(game, chance)
        new_turns = game.history[len(before[4]) :]
        assert new_turns or state(game) == before
        assert all(word in mover_s_book for turn in new_turns for word in turn.words)
        assert "".join(sorted(game.board.tiles + game.bag + "".join(game.racks))) == FULL_BAG
        if game.is_over:
            break
    assert game.is_over
    review = ls.review_game(ls.GameRecord.from_gcg(ls.game_record(game).to_gcg()))
    assert list(review.totals.values()) == game.scores
    assert [(play.score, play.book, play.playable) for play in review.plays] == [
        (turn.score, turn.book, True) for turn in game.history if turn.kind is TurnKind.PLAY
    ]
