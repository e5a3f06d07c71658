"""The crib sheet in a real browser."""

import re

import pytest

import literary_scrabble as ls
from literary_scrabble.api import reports
from tests.web.conftest import browser  # noqa: F401 - a fixture


@pytest.fixture
def tab(request):
    with request.getfixturevalue("browser").new_context() as context:
        yield context.new_page()


@pytest.mark.parametrize(
    ("book", "rules"), [("ulysses", "club"), ("oz", "club"), ("war", "strict")]
)
def test_a_full_sheet_prints_on_two_pages(book, rules, tab):
    tab.set_content(reports.sheet_page(book, ls.WordRules(rules=rules), back="/"))
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", tab.pdf(format=paper))) == 2


def test_the_print_button_prints_and_is_not_printed(tab):
    tab.set_content(reports.sheet_page("oz", ls.WordRules(), back="/"))
    tab.evaluate("() => { window.print = () => { document.title = 'printed'; }; }")
    tab.get_by_role("button", name="Print").click()
    assert tab.title() == "printed"
    tab.emulate_media(media="print")
    assert tab.locator("nav").is_hidden()
