"""Downloads, against a loopback server of the test's own."""

import gzip
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

import literary_scrabble as ls
from literary_scrabble.api.shelf import get_book
from literary_scrabble.shelf.classics import classics
from tests.support import framed

BOOK = framed("A zigzag of zebras.", "Persuasion", "Jane Austen").encode()
BOOK_PATH = "/cache/epub/105/pg105.txt"
CATALOGUE_PATH = "/cache/epub/feeds/pg_catalog.csv.gz"
CATALOGUE = gzip.compress(
    b"Text#,Type,Issued,Title,Language,Authors,Subjects,LoCC,Bookshelves\n"
    b'7,Text,2001,"On Persuasion\nand Talk",en,Anonymous,,,\n'
    b'105,Text,1994,Persuasion,en,"Austen, Jane, 1775-1817",,,\n'
    b'106,Sound,1994,Persuasion,en,"Austen, Jane, 1775-1817",,,\n'
)


def reply(body=b"", status=200, **headers):
    return status, {"Content-Length": len(body)} | headers, body


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        replies = self.server.replies.get(self.path, [reply(status=404)])
        status, headers, body = replies.pop(0) if len(replies) > 1 else replies[0]
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *details):
        pass


@pytest.fixture
def mirror(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.replies, server.asked, server.waits = {}, [], []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("LITERARY_SCRABBLE_MIRROR", f"http://127.0.0.1:{server.server_port}/")
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setattr("literary_scrabble.shelf.mirror.sleep", server.waits.append)
        monkeypatch.setattr("httpx_retries.retry.time", SimpleNamespace(sleep=server.waits.append))
        yield server
        server.shutdown()


def test_a_number_becomes_a_book_once(mirror, run):
    mirror.replies[BOOK_PATH] = [reply(BOOK)]
    assert run("shelf", "get", "105").status == run("shelf", "get", "105").status == 0
    assert ls.create_wordlist("persuasion") == ["ZIGZAG", "ZEBRAS", "OF"]
    assert mirror.asked == [BOOK_PATH]


def test_python_fetches_by_number_and_keeps_advice_out_of_its_errors(mirror):
    mirror.replies[BOOK_PATH] = [reply(BOOK)]
    assert get_book(105).name == get_book("persuasion", replace=True).name == "persuasion"
    assert len(mirror.asked) == 2
    with pytest.raises(ls.DownloadError, match="404") as caught:
        get_book(106)
    assert "shelf search" in caught.value.hint
    assert "shelf search" not in str(caught.value)


def test_all_fetches_each_missing_text_politely_and_changes_no_word(mirror, run):
    for number in [book.gutenberg_number for book in classics()]:
        mirror.replies[f"/cache/epub/{number}/pg{number}.txt"] = [reply(BOOK)]
    run("shelf", "get", "11")
    assert run("shelf", "get", "--all").status == 0
    assert (len(mirror.asked), mirror.waits) == (24, [2] * 22)
    assert [book.has_text for book in ls.shelf_books()] == [True] * 24
    assert ls.check_word("zigzag", "alice").quote == "A zigzag of zebras."
    assert "ZEBRAS" not in ls.load_lexicon("alice")


def test_retry_after_is_honoured(mirror, run):
    past = "Wed, 21 Oct 2015 07:28:00 GMT"
    busy = [reply(status=429, **{"Retry-After": 7}), reply(status=503, **{"Retry-After": past})]
    mirror.replies[BOOK_PATH] = [*busy, reply(BOOK)]
    assert run("shelf", "get", "105").status == 0
    assert mirror.waits[0] == 7 > mirror.waits[1]


@pytest.mark.parametrize(
    ("answer", "cause", "requests"),
    [
        (reply(status=404), "shelf search", 1),
        (reply(status=403), "403", 1),
        (reply(status=500), "500", 3),
        (reply(status=429, **{"Retry-After": 3600}), "3,600 seconds", 1),
        (reply(BOOK[:200], **{"Content-Length": 999}), "cut short", 3),
        ((200, {}, BOOK[:160]), "cut short", 1),
        (reply(b"<html><body>Please sign in</body></html>"), "error page", 1),
        (reply(b"Service unavailable"), "error page", 1),
        (reply(**{"Content-Length": 300 * 2**20}), "200 MB", 1),
        (reply(), "empty", 1),
    ],
)
def test_a_failure_leaves_nothing_behind(answer, cause, requests, mirror, run, home):
    mirror.replies[BOOK_PATH] = [answer]
    outcome = run("shelf", "get", "105")
    assert (outcome.status, len(mirror.asked), home.exists()) == (2, requests, False)
    assert cause in outcome.err


def test_no_network_is_said_once(mirror, run):
    mirror.shutdown()
    mirror.server_close()
    outcome = run("shelf", "get", "--all")
    assert (outcome.status, outcome.err.count("Cannot reach")) == (2, 1)


def test_the_catalogue_is_kept(mirror, run):
    mirror.replies[CATALOGUE_PATH] = [reply(CATALOGUE[:-9]), reply(CATALOGUE)]
    assert "not the whole catalogue" in run("shelf", "search", "persuasion").err
    assert run("shelf", "search", "persuasion").out.splitlines() == [
        "105\tPersuasion\tJane Austen\ten",
        "7\tOn Persuasion and Talk\tAnonymous\ten",
    ]
    assert run("shelf", "search", "jane", "AUSTEN").out.startswith("105")
    assert len(mirror.asked) == 2
