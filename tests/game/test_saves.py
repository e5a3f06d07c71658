import json
import shutil

import pytest

import literary_scrabble as ls
from literary_scrabble.errors import StaleGameError
from literary_scrabble.game.saves import SavedGame
from tests.game.helpers import dealt, state
from tests.support import SAMPLES


def test_a_game_loaded_before_every_turn_goes_exactly_as_one_never_saved():
    def new_game():
        bots = [ls.Player("A", "moby", "strong"), ls.Player("B", "alice", "easy")]
        return ls.Game(bots, among=["oz", "ulysses"], seed=8, deny=["the"])

    unbroken, game_id = new_game(), SavedGame.create(new_game()).id
    while not unbroken.is_over:
        saved = SavedGame.load(game_id)
        ls.take_turn(saved.game)
        saved.save()
        ls.take_turn(unbroken)
    assert state(SavedGame.load(game_id).game) == state(unbroken)
    assert {"exchange", "play"} <= {turn.kind for turn in unbroken.history}


def test_two_copies_cannot_both_move():
    first = SavedGame.create(dealt("CAT", "DOG"))
    second = SavedGame.load(first.id)
    first.game.play("8H CAT")
    first.save()
    second.game.pass_turn()
    with pytest.raises(StaleGameError):
        second.save()
    assert SavedGame.load(first.id).game.scores == [10, 0]


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:200], "damaged"),
        (lambda text: "[]", "damaged"),
        (lambda text: json.dumps(json.loads(text) | {"bag": "Q"}), "damaged"),
        (lambda text: json.dumps(json.loads(text) | {"to_move": 7}), "damaged"),
        (lambda text: text.replace('"packed": "', '"packed": "AAAA'), "damaged"),
        (lambda text: json.dumps({"version": 2}), "newer"),
    ],
)
def test_a_damaged_save_is_named_and_kept(damage, message, run, home):
    good, bad = (SavedGame.create(dealt("CAT", "DOG")).id for _ in range(2))
    path = home / "games" / f"{bad}.json"
    path.write_text(damaged := damage(path.read_text()))
    listing = run("games", "list", "--format", "json")
    assert [record["id"] for record in listing.records] == [good]
    assert bad in listing.err
    assert message in run("play", "--game", bad).err
    assert path.read_text() == damaged
    assert run("games", "remove", bad).status == 0


@pytest.mark.parametrize("game_id", ["nothing", "../shelf", ""])
def test_unknown_ids(game_id, run):
    assert "no saved game" in run("games", "remove", game_id).err


def test_format_1_opens_whole(home):
    shutil.copytree(SAMPLES / "games-1", home / "games")
    game = SavedGame.load("sample").game
    assert (game.phase, game.scores, game.racks) == ("switch", [66, 0], ["", "CIOOQUZ"])
    assert (game.rules.rule_set, game.rules.denied) == ("club", {"CAT"})
    assert list(game.rules.dictionary) == ["AT", "CAT", "QUIZ", "RETAINS", "SO"]
    assert game.board.rows[7] == ".RETAINS......."
    game.switch("second")
    assert list(game.books[0]) == ["AT", "QUIZ", "SO"]
