import pytest
from lxml import etree

import literary_scrabble as ls
from literary_scrabble.api.reports import CHART_KINDS
from literary_scrabble.shelf.shelving import attach_text
from tests.support import framed


def texts(figure):
    return " ".join(text.get_text() for text in figure.findobj(lambda a: hasattr(a, "get_text")))


@pytest.mark.parametrize("kind", CHART_KINDS)
def test_each_kind_is_saved_as_svg(kind, run, tmp_path):
    word = ["--word", "queen"] if kind == "dispersion" else []
    out = tmp_path / "chart.svg"
    assert run("chart", kind, "alice", "oz", "carol", *word, "--out", out).status == 0
    assert "A Christmas Carol" in "".join(etree.parse(out).getroot().itertext())


def test_a_png(run, tmp_path):
    run("chart", "qz", "alice", "--out", tmp_path / "chart.PNG")
    assert (tmp_path / "chart.PNG").read_bytes().startswith(b"\x89PNG")


def test_the_q_and_z_bars_are_the_table_s_figures():
    table = ls.compare(["alice", "oz"], sample=5000)
    bars = ls.chart("qz", ["alice", "oz"], sample=5000).axes[0].patches
    assert [bar.get_width() for bar in bars] == sorted(table["sample_qz"], reverse=True)


def test_growth_is_the_vocabulary_of_the_chapters_so_far():
    points = dict(ls.chart("growth", "alice").axes[0].lines[0].get_xydata())
    assert points[3] == len(ls.load_lexicon("alice@0-3"))
    assert points[12] == len(ls.load_lexicon("alice"))


def test_growth_names_a_book_without_chapters(save):
    with pytest.raises(ls.InputError, match="No chapters were found in note"):
        ls.chart("growth", save("an owl", "note.txt"))
    with pytest.warns(ls.LiteraryScrabbleWarning, match="note"):
        assert len(ls.chart("growth", ["oz", save("an owl", "note.txt")]).axes[0].lines) == 1


def test_dispersion_marks_each_occurrence_in_a_text(save):
    figure = ls.chart("dispersion", save("Owl cat owls a owl's"), word=["owl", "dog"])
    owl, dog = (lines.get_segments() for lines in figure.axes[0].collections)
    assert ([line[0][0] for line in owl], dog) == ([0, 0.75], [])
    assert "OWL (2)" in texts(figure)


@pytest.mark.parametrize(
    ("kept", "is_other"), [("An owl, a fox, an owl.", True), ("An owl, a fox.", False)]
)
def test_dispersion_says_when_the_text_is_another_edition(kept, is_other, save):
    book = ls.add_book(save("An owl, a fox."))
    attach_text(book, ls.book_from_text(kept), replace=True)
    caption = " ".join(texts(ls.chart("dispersion", book, word="owl")).split())
    assert ("another edition" in caption) == is_other


def test_dispersion_goes_by_chapter_without_the_text():
    figure = ls.chart("dispersion", "alice@1-12", word="gryphon")
    bars = figure.axes[0].containers[0]
    assert [n for n, bar in enumerate(bars, 1) if bar.get_height()] == [9, 10, 11, 12]
    assert "each bar is a chapter" in " ".join(texts(figure).split())


@pytest.mark.parametrize(("kind", "word"), [("qz", None), ("dispersion", "owl")])
def test_editions_with_one_long_title_are_told_apart(kind, word, save):
    editions = [save(framed("owl", "A Very Long Title " * 3), f"{n}.txt") for n in (1, 2)]
    names = ls.chart(kind, editions, word=word).axes[0].get_yticklabels()
    assert len({name.get_text() for name in names}) == 2


def test_dispersion_masks_a_denied_word(save):
    assert "OWL" not in texts(ls.chart("dispersion", save("owl cat"), word="owl", deny=["owl"]))


@pytest.mark.parametrize(
    ("kind", "word", "cause"),
    [
        ("pie", None, "growth and dispersion"),
        (["qz"], None, "growth and dispersion"),
        ("dispersion", None, "needs a word"),
        ("dispersion", 5, "word must be"),
        ("growth", "owl", "Only the dispersion"),
    ],
)
def test_a_chart_that_makes_no_sense(kind, word, cause):
    with pytest.raises(ls.InputError, match=cause):
        ls.chart(kind, "alice", word=word)
