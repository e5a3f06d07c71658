"""The At the table view, by touch."""

from playwright.sync_api import expect

from tests.web.browsing import on_board, press, square, tap


def compose(page, *versions):
    """Type as a keyboard does that rewrites its word at each key."""
    keyboard = page.context.new_cdp_session(page)
    for text in versions:
        ends = {"selectionStart": len(text), "selectionEnd": len(text)}
        keyboard.send("Input.imeSetComposition", {"text": text, **ends})
    keyboard.send("Input.insertText", {"text": versions[-1]})


def test_typing_a_board(page):
    page.goto("/#/table/board")
    tap(page, "H8", "C", "A", "T", "I5", "I5")
    page.keyboard.type("pum")
    cat = {"H8": "C", "I8": "A", "J8": "T"}
    page.keyboard.press("Backspace")
    assert on_board(page) == cat | {"I5": "P", "I6": "U"}
    for _ in range(3):
        press(page, "Erase")
    assert on_board(page) == cat

    tap(page, "A14", "A14")
    page.keyboard.type("own")
    assert on_board(page) == cat | {"A14": "O", "A15": "W"}
    expect(page.get_by_text("reached the edge")).to_be_visible()
    press(page, "Undo")
    press(page, "Undo")

    tap(page, "K1", "K1")
    page.get_by_role("textbox", name="Letters").tap()
    compose(page, "h", "ho", "hot", "ho", "hor", "horn")
    assert on_board(page) == cat | {"K1": "H", "K2": "O", "K3": "R", "K4": "N"}


def test_a_play_is_shown_laid_undone_and_kept_through_a_reload(page):
    page.goto("/#/table/board")
    tap(page, "H8", "C", "A", "T")
    rack = page.get_by_role("textbox", name="Rack")
    rack.fill("SERO")
    press(page, "Best plays")
    page.locator("tbody th button").last.tap()
    expect(page.get_by_role("grid")).to_be_in_viewport(ratio=0.99)
    press(page, "Lay it")
    assert len(on_board(page)) > 3
    press(page, "Undo")
    page.reload()
    expect(rack).to_have_value("SERO")
    expect(square(page, "H8")).to_have_accessible_name("H8, C, 3 points")
    assert len(on_board(page)) == 3
