import pytest

CGP = "15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 S/ 0/10 0"
GRID = "\n".join(["." * 15] * 7 + [".......CAT....."] + ["." * 15] * 7)


def test_a_grid_and_a_cgp_line_give_the_same_plays(run, save):
    expected = [{"at": "8H", "word": "CATS", "score": 6, "words": ["CATS"], "leave": ""}]
    expected[0] |= {"from_book": True, "equity": 6}
    options = ("--book", save("cats"), "--format", "json")
    assert run("moves", "s", "--board", save(GRID, "grid.txt"), *options).records == expected
    assert run("moves", "--board", save(CGP, "a.cgp"), *options).records == expected
    assert run("moves", "--cgp", CGP, *options).records == expected


def test_top_and_all(run):
    every = run("moves", "QUOTA", "--all").out.splitlines()
    assert len(every) > 10
    assert run("moves", "QUOTA").out.splitlines() == every[:10]
    assert run("moves", "QUOTA", "--top", "1").out == "8D\tQUOTA\t48\tQUOTA\t\ttrue\t48.0\n"


def test_the_table_marks_the_best_play(run, save):
    assert "C  A  T [S]" in run("moves", "--cgp", CGP, "--format", "table", "-b", save("cats")).out


def test_an_impossible_rack_gets_a_warning_and_its_plays(run):
    outcome = run("moves", "CCO", "--cgp", CGP)
    assert (outcome.status, bool(outcome.out)) == (0, True)
    assert "than the set has left: C." in outcome.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [([], "Give the rack"), (["ABCDEFGH"], "at most 7"), (["A", "--cgp", "15/15"], "2 rows")],
)
def test_bad_input(arguments, cause, run):
    outcome = run("moves", *arguments)
    assert outcome.status == 2
    assert cause in outcome.err
