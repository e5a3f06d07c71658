import dataclasses
from xml.etree import ElementTree

import pytest

import literary_scrabble as ls

ROWS = ["." * 15] * 7 + [".......CAt....."] + ["." * 15] * 7
BOARD = ls.Board.from_rows(ROWS)


def with_row(number, row):
    return [*ROWS[: number - 1], row, *ROWS[number:]]


def test_a_score_word_by_word():
    scored = ls.judge_play(BOARD, "K8 SO", "OSE")
    assert scored.play == ("K8", "SO", 7, ("SO", "CATS"), "E")
    assert scored.working == "SO 2 + CATS 5"
    assert ls.judge_play(ls.Board(), "8B RETAINS").working == "RETAINS 16 + bonus 50"


@pytest.mark.parametrize(
    "typed", ["8H CATS", "8h cats", "8H ...S", "8H (CAT)S", "K8 S", " 8H  CAtS "]
)
def test_ways_to_type_one_play(typed):
    assert str(ls.judge_play(BOARD, typed, "S").play) == "8H CAtS"


def test_lower_case_takes_a_blank_only_where_it_must_and_where_it_costs_least():
    assert ls.judge_play(ls.Board(), "8H kayak", "AAKY?").play.word == "kAYAK"
    assert ls.judge_play(ls.Board(), "8H yak", "AAKY?").play.word == "YAK"
    assert ls.judge_play(ls.Board(), "8H YaK", "AAKY?").play.word == "YaK"


@pytest.mark.parametrize(
    ("play", "reason", "message"),
    [
        ("8N SOS", "off-board", "runs off"),
        ("16A SO", "off-board", "runs off"),
        ("8H CAT.S", "gap", "K8"),
        ("1A SO", "not-touching", "must touch"),
        ("8H COTS", "occupied", "I8 holds A"),
        ("8H CAT", "no-tiles", "no tile"),
        ("8K SO", "incomplete-word", "8H CAtSO"),
        ("H8 COW", "not-on-rack", "rack SSO: W"),
        ("K8 sO", "not-on-rack", "a blank"),
        ("9H SO", "not-in-book", "CS and AO are not"),
    ],
)
def test_illegal_plays(play, reason, message):
    with pytest.raises(ls.IllegalPlayError, match=message) as raised:
        ls.judge_play(BOARD, play, "SSO", "alice")
    assert raised.value.reason == reason


def test_the_first_play_covers_the_centre_either_way():
    assert ls.judge_play(ls.Board(), "H7 CAT").score == 10
    with pytest.raises(ls.IllegalPlayError, match="centre"):
        ls.judge_play(ls.Board(), "8A CAT")


@pytest.mark.parametrize("text", ["", "CAT", "HH CAT", "8H C4T", "8H CAT DOG"])
def test_what_cannot_be_parsed_is_another_error(text):
    with pytest.raises(ls.NotationError):
        ls.judge_play(BOARD, text)


def test_a_board_is_immutable():
    after = BOARD.after(ls.judge_play(BOARD, "8H CATS").play)
    assert (BOARD.tiles, after.tiles) == ("CA?", "CA?S")
    with pytest.raises(dataclasses.FrozenInstanceError):
        BOARD.rows = ()


def test_grids_as_people_type_them():
    assert ls.Board.from_rows("\r\n\r\n" + "\r\n".join(map(" ".join, ROWS)) + "\r\n ") == BOARD
    assert ls.Board.from_rows(map(str.lower, ROWS)).tiles == "CAT"
    assert ls.Board.from_rows(with_row(8, ".......at......")).tiles == "??"


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (ROWS[1:], "14 rows"),
        (with_row(3, "." * 14), "Row 3 .* 14 squares"),
        (with_row(4, "." * 14 + "#"), "Row 4 .* '#'"),
        (with_row(9, "." * 13 + "ab"), "Row 9 .* third blank"),
    ],
)
def test_bad_grids(rows, message):
    with pytest.raises(ls.NotationError, match=message):
        ls.Board.from_rows(rows)


def test_a_board_draws_itself():
    play = ls.judge_play(BOARD, "8H CATS").play
    assert BOARD.draw(play).splitlines()[8] == " 8  3w .  .  2l .  .  .  C  A  t [S] 2l .  .  3w"
    labels = [text.text for text in ElementTree.fromstring(BOARD._repr_svg_()).findall("{*}text")]
    assert (labels.count("3W"), labels.count("t")) == (8, 1)
    assert BOARD.svg(play).count("stroke=") == 1
