import pytest
from lxml import html

import literary_scrabble as ls
from literary_scrabble.reports.sheet import sheet_sections
from tests.support import framed

HOSTILE = r"<b>$\x^$ & 鯨</b>"


@pytest.fixture
def page(run, tmp_path):
    def page(*arguments):
        assert run(*arguments, "--out", tmp_path / "page.html").status == 0
        return html.fromstring((tmp_path / "page.html").read_bytes())

    return page


@pytest.mark.parametrize("count", [1, 2, 3, 35])
def test_a_report_is_whole_offline_and_keeps_titles_as_text(count, page, save):
    words = ls.load_lexicon("alice").words
    books = [
        save(framed(" ".join(words[::n]), HOSTILE * (n == 1)), f"{n}.txt")
        for n in range(1, count + 1)
    ]
    report = page("compare", *books, "--jobs", 1)
    assert len(report.findall(".//figure/svg")) == 4
    assert len(report.findall(".//tbody/tr")) == count
    assert report.findtext(".//article/h2") == HOSTILE
    assert HOSTILE in [text.text for text in report.iter("text")]
    assert len(report.findall(".//script")) == 1
    assert all(link.startswith(("#", "data:")) for _, _, link, _ in report.iterlinks())


def test_a_report_on_books_that_a_dictionary_leaves_empty(page, save):
    report = page("compare", "alice", "oz", "emma", "--dictionary", save("zzyzx"))
    assert len(report.findall(".//figure/svg")) == 4


def test_a_small_book_s_sheet_has_everything(page, save):
    sheet = page("sheet", save("at cat jam quiz fox audio myth retains turd"), "--family")
    lists = [" ".join(p.text_content().split()) for p in sheet.find_class("words")]
    assert lists == [
        "AT",
        "CAT FOX JAM",
        "JAM12",
        "QUIZ22",
        "FOX13",
        "QUIZ22",
        "AUDIO",
        "MYTH",
        "RETAINS",
    ]
    assert "Not all fit" not in sheet.text_content()


def test_a_rich_book_s_sheet_keeps_the_most_useful_and_says_so(page):
    assert "Not all fit" in page("sheet", "ulysses").text_content()
    two, *_, sevens = sheet_sections(ls.load_lexicon("ulysses"))
    assert len(two.words) == two.available
    assert "PAINTER" in sevens.words
    assert "BUZZING" not in sevens.words


@pytest.mark.parametrize(("out", "cause"), [("a.pdf", ".html"), ("nowhere/a.html", "folder")])
def test_a_bad_destination(out, cause, run):
    assert cause in run("compare", "--out", out).err


@pytest.mark.parametrize("command", ["sheet", "compare"])
def test_a_page_never_overwrites_its_own_book(command, run, save):
    book = save("<p>owl</p>", "book.html")
    assert run(command, book, "--out", book).status == 2
    assert book.read_text() == "<p>owl</p>"


def test_a_damaged_book_does_not_stop_the_rest_being_saved(run, save):
    save("junk", "home/shelf/broken.book")
    out = save("an earlier report", "out.csv")
    outcome = run("compare", "broken", "oz", "--out", out)
    assert (outcome.status, outcome.err.count("broken is damaged")) == (2, 1)
    assert "wizard-of-oz" in out.read_text()
