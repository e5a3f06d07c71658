import io
import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest

import literary_scrabble as ls
from literary_scrabble.api.shelf import add_book, remove_book
from literary_scrabble.books.book import read_book
from tests.support import SAMPLES, framed, zipped


def added(run):
    return [book["name"] for book in run("shelf", "list", "--format", "json").records[24:]]


def test_a_book_outlives_its_file(run, save):
    path = save(framed("The owl slept.", "A Wise Owl’s Tale"))
    assert run("shelf", "add", path).out == "a-wise-owls-tale\tA Wise Owl’s Tale\tAnon\n"
    path.unlink()
    assert ls.check_word("owl", "wise owl").quote == "The owl slept."
    assert "Did you mean a-wise-owls-tale?" in run("shelf", "remove", "wise").err
    assert run("shelf", "remove", "a-wise-owls-tale").status == 0
    assert added(run) == []


def test_names_come_from_the_title_or_the_file_and_are_numbered(run, save):
    for title in ["Emma", "Emma", "Alice", "../../etc", "Мир", "NUL"]:
        run("shelf", "add", save(framed("owl", title), "My File.txt"))
    assert added(run) == ["alice-2", "emma-2", "emma-3", "etc", "my-file", "nul-book"]
    assert ls.create_wordlist("emma-2") == ["OWL"]
    assert len(ls.create_wordlist("Emma")) > 6000


@pytest.mark.parametrize("name", ["../out", "/tmp/out", "a\\b", "alice", "Emma", "!", "mine"])
def test_a_chosen_name_overwrites_nothing_and_stays_inside(name, run, save):
    run("shelf", "add", save("owl"), "--name", "mine")
    assert run("shelf", "add", save("fox"), "--name", name).status == 2
    assert added(run) == ["mine"]
    assert ls.create_wordlist("mine") == ["OWL"]


def test_python_adds_and_removes_even_a_damaged_book(run, save):
    owl = add_book(save("owl"), "mine")
    assert add_book(io.StringIO(framed("fox", "The Fox"))).name == "the-fox"
    save(b"PK junk", "home/shelf/broken.book")
    remove_book("broken")
    remove_book(owl)
    assert (added(run), run("qz").err) == (["the-fox"], "")


@pytest.mark.parametrize("listed", [list, pd.Series, np.array])
def test_a_batch_takes_any_list_of_books(listed):
    assert list(ls.count_qz(listed(["alice", "emma"]))) == ["emma", "alice-in-wonderland"]


def test_an_open_file_is_one_book_and_not_a_list_of_lines():
    assert ls.count_qz(io.StringIO("quiz\nzoo\n")) == {"book": 2}


def test_replace(run, save):
    run("shelf", "add", save("owl"), "--name", "mine")
    assert ls.create_wordlist("mine") == ["OWL"]
    run("shelf", "add", save("fox"), "--name", "mine", "--replace")
    assert ls.create_wordlist("mine") == ["FOX"]


def test_one_bad_file_does_not_stop_a_folder(run, save):
    for name, content in {"a.pdf": "%PDF-", "b.txt": "owl", "c/d.txt": "fox", "e.jpg": ""}.items():
        save(content, f"books/{name}")
    outcome = run("shelf", "add", save("", "books/.hidden").parent)
    assert (outcome.status, outcome.err.count("Error"), added(run)) == (2, 1, ["b", "d"])
    assert "a.pdf" in outcome.err


def test_an_attached_text_only_supplies_quotations(run, save):
    text = save("A zigzag of zebras.")
    assert "right book?" in run("shelf", "add", text, "--text-for", "alice").err
    assert ls.check_word("zigzag", "alice").quote == "A zigzag of zebras."
    assert not ls.check_word("zebras", "alice").playable
    assert run("shelf", "add", text, "--text-for", "alice").status == 2
    assert run("shelf", "remove", "alice").status == 0
    assert ls.check_word("zigzag", "alice").quote is None
    assert "bundled" in run("shelf", "remove", "alice").err


def test_writes_at_once_lose_nothing(run, save):
    words = ["owl", "fox", "hen", "bat", "cat", "dog"]
    books = [read_book(save(framed(word), f"{word}.txt")) for word in words]
    with ThreadPoolExecutor(len(books)) as pool:
        names = [book.name for book in pool.map(add_book, books)]
    assert [ls.create_wordlist(name)[0].lower() for name in names] == words


def test_an_interrupted_add_leaves_no_entry(run, save, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    assert "no space left" in run("shelf", "add", save("owl")).err
    assert added(run) == []


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"PK junk", "broken is damaged"),
        (zipped({"book.json": json.dumps({"version": 99})}), "newer"),
    ],
    ids=["damaged", "newer"],
)
def test_a_bad_entry_is_named_and_the_rest_work(content, message, run, save):
    run("shelf", "add", save("owl"))
    save(content, "home/shelf/broken.book")
    assert added(run) == ["book"]
    assert message in run("qz").err
    assert message in run("words", "broken").err
    assert run("shelf", "remove", "broken").status == 0
    assert run("qz").err == ""


def test_format_1_opens_whole(run, home):
    shutil.copytree(SAMPLES / "shelf-1", home / "shelf")
    book = run("shelf", "list", "--format", "json").records[-1]
    assert list(book.values()) == ["the-owl", "The Owl", "Anon", None, 8, True]
    assert ls.check_word("cafe", "the-owl").quote == "The owl sat in a café to-day."
    assert ls.check_word("today", "the-owl").spelled == ("to-day",)
    assert ls.check_word("zigzag", "alice").quote == "A zigzag path."
