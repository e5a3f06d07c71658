import csv
import io
import multiprocessing
import random
import time
from statistics import mean

import pandas as pd
import pytest

import literary_scrabble as ls
from literary_scrabble.parallel import map_in_order
from literary_scrabble.reports.comparison import COLUMNS, expected_vocabulary
from tests.support import framed


@pytest.fixture
def books(save):
    first = save("null na nan qi quiz quiz retains zzyzx", "a/one.txt")
    return [first, save(framed("quiz owl owl owl", "=1+1"), "b/two.txt")]


def test_every_column_on_a_worked_case(books):
    table = ls.compare(books)
    assert list(table.columns) == list(COLUMNS)
    assert table.iloc[0, :12].tolist() == ["one", "one", 8, 6, 2, 2 / 6, 1, 2, 1, "QUIZ", 22, 5]
    assert table["vocabulary_20k"].isna().all()
    assert table["mean_best"][0] > table["mean_best"][1] > 0


def test_a_book_scores_alike_in_any_company():
    alone = ls.compare(["alice"])["mean_best"][0]
    assert ls.compare(["emma", ls.load_lexicon("alice")])["mean_best"][1] == alone


def test_the_fixed_length_vocabulary_is_what_sampling_gives():
    book = ls.load_lexicon("gatsby")
    tokens = [word for word, count in book.counts.items() for _ in range(count)]
    draw = random.Random(1).sample
    sampled = mean(len(book.word_set.intersection(draw(tokens, 20_000))) for _ in range(20))
    assert expected_vocabulary(book) == pytest.approx(sampled, rel=0.005)


def test_the_other_frames_keep_null_as_a_word(books):
    words = ls.word_table(books[0]).set_index("word")
    assert list(words.index) == ["NA", "NAN", "NULL", "QI", "QUIZ", "RETAINS"]
    assert words.loc["QUIZ"].tolist() == [22, 2, 4]
    assert ls.overlap(books, counts=True).to_numpy().tolist() == [[6, 1], [1, 2]]
    assert ls.overlap(books).loc["one", "two"] == 1 / 7
    distinctive = ls.distinctive_words(books)
    assert {"NULL", "NA", "NAN"} <= set(distinctive["word"])
    assert distinctive.iloc[-1, :3].tolist() == ["two", "OWL", 3]


def test_distinctive_words_of_real_books():
    found = ls.distinctive_words(["moby", "emma", "alice"], top=5).groupby("book")["word"].agg(set)
    assert "WHALE" in found["moby-dick"]
    assert "HATTER" in found["alice-in-wonderland"]


def test_csv_and_json_carry_every_column_and_no_formula(books, run, save, tmp_path):
    sources = (*books, save("null", "null.txt"))
    assert list(run("compare", *sources, "--format", "json").records[0]) == list(COLUMNS)
    run("compare", *sources, "--out", tmp_path / "out.csv")
    text = (tmp_path / "out.csv").read_text()
    assert text == run("compare", *sources, "--format", "csv").out
    assert next(csv.reader(text.splitlines()[2:]))[1] == "'=1+1"
    assert pd.read_csv(io.StringIO(text), keep_default_na=False)["top_word"][2] == "NULL"


@pytest.mark.parametrize("column", ["qz", "top_word", "seven_eight_letter"])
def test_the_table_sorts_and_fits(column, run):
    books = ("two-cities", "war", "time-machine", "--sort", column)
    lines = run("compare", *books, "--format", "table").out.splitlines()
    values = [record[column] for record in run("compare", *books, "--format", "json").records]
    assert values == sorted(values, reverse=column != "top_word")
    assert max(map(len, lines)) <= 80
    assert "a-tale-of-two-cities" in "".join(lines)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_survives_a_bad_file_and_keeps_namesakes_apart(jobs, run, save, tmp_path):
    for name, text in {"a/tale.txt": "owl", "b/tale.txt": "fox hen", "bad.pdf": "%PDF-"}.items():
        save(text, f"books/{name}")
    outcome = run("compare", tmp_path / "books", "--jobs", jobs, "--format", "json")
    assert [(r["book"], r["vocabulary"]) for r in outcome.records] == [("tale", 1), ("tale-2", 2)]
    assert outcome.status == 2
    assert "bad.pdf" in outcome.err


@pytest.mark.parametrize(
    ("work", "tasks"), [(time.sleep, [0, 600, 600, 600]), (bytes, [10**7] * 40)]
)
def test_an_interrupted_pool_leaves_no_worker_whether_it_works_or_sends(work, tasks):
    results = map_in_order(work, tasks, jobs=2)
    next(results)
    assert len(multiprocessing.active_children()) == 2
    with pytest.raises(KeyboardInterrupt):
        results.throw(KeyboardInterrupt)
    assert multiprocessing.active_children() == []


def test_playability_columns():
    table = ls.compare(["alice"], games=4, rules="club")
    assert list(table.columns[-4:]) == [
        "played_out_share",
        "mean_score",
        "bingos",
        "from_book_share",
    ]
    results = ls.simulate(["greedy:alice"] * 2, 4, rules="club")
    assert table["played_out_share"][0] == 1 - results[0].stalled_share
    assert table["mean_score"][0] == mean(result.mean_score for result in results)
