"""The Play view, by touch."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from literary_scrabble.game.saves import SavedGame
from tests.game.helpers import dealt
from tests.web.browsing import (
    assert_fits,
    button,
    follow,
    forgive,
    held_back,
    on_board,
    open_dealt,
    open_game,
    press,
    tap,
    touch_page,
)


def double_tap(page, target, changed, across=0.5):
    """The second tap comes just after the page has `changed`. Returns the class of what it hit."""
    box = target.bounding_box()
    spot = (box["x"] + across * box["width"], box["y"] + box["height"] / 2)
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)
    page.touchscreen.tap(*spot)
    changed.wait_for()
    under = page.evaluate("([x, y]) => document.elementFromPoint(x, y).className", spot)
    page.touchscreen.tap(*spot)
    page.clock.resume()
    return under


def test_a_double_tap_reveals_and_destroys_nothing_and_a_rack_can_be_hidden(page):
    page.clock.install()
    saved = open_dealt(page, "CATSVVW", "QZJXKEE", "AEIOUUU")
    tap(page, "H8", "C", "A", "T")
    handover = page.get_by_role("heading", name="Pass the device to Bo")
    button(page, "Play for 10").tap(trial=True)
    assert double_tap(page, button(page, "Play for 10"), handover, across=0.95) == "shield"
    expect(page.locator(".rack .tile")).to_have_count(0)

    press(page, "Show my tiles")
    button(page, "Pass").tap(trial=True)
    assert double_tap(page, button(page, "Pass"), page.get_by_role("dialog")) == "shield"
    press(page, "Cancel")
    tap(page, "Q", "A1")
    press(page, "Hide tiles")
    expect(handover).to_be_visible()
    assert on_board(page) == {"H8": "C", "I8": "A", "J8": "T"}
    expect(page.locator(".rack .tile")).to_have_count(0)
    press(page, "Show my tiles")
    expect(page.locator(".rack .tile")).to_have_count(6)
    assert len(SavedGame.load(saved.id).game.history) == 1


def test_a_tile_lands_on_the_square_that_was_meant(page):
    open_dealt(page, "CATSVVW", "QZJXKEE")
    tap(page, "B2", "C", "H8", "A", "I8", "T", "J8")
    assert on_board(page) == {"H8": "C", "I8": "A", "J8": "T"}
    press(page, "Recall")
    tap(page, "H8", "H8", "C", "A", "T", "H10")
    assert on_board(page) == {"H8": "C", "H9": "A"}
    press(page, "Recall")
    tap(page, "N1", "C", "A", "T")
    assert on_board(page) == {"N1": "C", "O1": "A"}
    expect(page.get_by_role("status")).to_contain_text("edge of the board")


def test_late_replies_are_dropped(page):
    open_dealt(page, "CATSVVW", "QZJXKEE", rules="club")
    with held_back(page, "**/preview*") as asked:
        tap(page, "H8", "A")
        asked()
        page.keyboard.press("t")
        tap(page, "K8")
        page.keyboard.press("Enter")
        page.get_by_role("heading", name="Pass the device to Bo").wait_for()
    forgive(page, "409")
    expect(page.get_by_role("alert")).to_be_empty()
    expect(page.get_by_role("status")).to_contain_text("Ann played")

    press(page, "Show my tiles")
    with held_back(page, "**/advice*") as asked:
        press(page, "Change book")
        asked()
        follow(page, "At the table")
        page.get_by_role("heading", name="Settle a challenge").wait_for()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_news_tells_of_a_seven_tile_play_and_the_handover_reads_well(page):
    game = dealt("RETAINS", "QZJXKEE")
    game.seats = (game.seats[0], replace(game.seats[1], name="You"))
    game.play("8H RETAINS")
    game.switch()
    open_game(page, game)
    expect(page.get_by_role("status")).to_contain_text("Ann played RETAINS at 8H for 66")
    expect(page.locator(".desk h2")).to_have_text("Pass the device to the player called “You”")


@pytest.mark.parametrize("width", [320, 360, 390, 1280])
def test_the_board_the_rack_and_play_fit_on_one_screen(browser, server, width):
    with touch_page(browser, server, width) as page:
        open_dealt(page, "CATSVVW", "QZJXKEE", "AEIOUUU", "AEIOBCD", rules="club")
        page.evaluate("scrollTo(0, 0)")
        for part in (page.get_by_role("grid"), page.locator(".rack"), button(page, "Play")):
            expect(part).to_be_in_viewport(ratio=1)
        press(page, "Exchange")
        assert page.get_by_role("dialog").evaluate("d => d.scrollWidth <= d.clientWidth")
        assert_fits(page)
