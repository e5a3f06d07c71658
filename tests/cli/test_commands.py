import pytest

ROW = "......q.Q"


@pytest.mark.parametrize(
    ("command", "status", "out"),
    [
        ("best AEOPT --book alice", 0, "PAT\t5\t\nPET\t5\t\nPOT\t5\t\nTOP\t5\t\n"),
        ("best VVVCC --format json", 0, "[]\n"),
        ("find ?F --limit 2 --format csv", 0, "word,score,blanks\nEF,4,E\nFA,4,A\n"),
        ("match toe aeopt", 0, "TOE\tAEOPT\ttrue\n"),
        ("match toee aeopt", 1, "TOEE\tAEOPT\tfalse\n"),
        ("score zoo qu_z", 0, "ZOO\t12\nQU?Z\t21\n"),
        ("qz alice", 0, "alice-in-wonderland\t50\t2492\t0.020064\n"),
        ("words alice --pattern Z*", 0, "ZIGZAG\n"),
        (
            "words alice --length 2-4 --containing X --ascending",
            0,
            "AXES\nAXIS\nBOX\nFIX\nNEXT\nSIX\n",
        ),
        ("cross OWL QUIZ", 0, "WIZ\t15\t1\t0\n"),
    ],
)
def test_answers(command, status, out, run):
    assert run(*command.split())[:2] == (status, out)


def test_a_summary_follows_the_table_or_goes_to_standard_error(run):
    assert run("best", "PUY", "--format", "table").out.endswith("Best: PUY, YUP, 8 points each.\n")
    assert run("best", "PUY").err == "Best: PUY, YUP, 8 points each.\n"


def test_a_long_table_has_a_line_for_each_word(run):
    assert len(run("find", "AEINRST", "--format", "table").out.splitlines()) == 343 + 2


def test_qz_can_list_its_words(run, save):
    (record,) = run(
        "qz", save("jam fox owl"), "--letters", "jx", "--list", "--format", "json"
    ).records
    assert list(record.values()) == ["book", 2, 3, 2 / 3, ["FOX", "JAM"]]


def test_dropped_words_have_reasons(run, save):
    book = save("XI. A zzyzx can't, ma'am, to-day; 1st мир rat's well-known")
    outcome = run("words", book, "--dropped", "--deny", save("rat", "deny.txt"), "--format", "json")
    assert {record["word"]: record["reason"] for record in outcome.records} == {
        "XI": "chapter-number",
        "A": "too-short",
        "ZZYZX": "not-in-dictionary",
        "CAN'T": "contraction",
        "MA'AM": "inner-apostrophe",
        "TO-DAY": "hyphenated",
        "1ST": "starts-with-digit",
        "МИР": "other-script",
        "R**": "denied",
        "R****": "contraction",
    }


def test_rack_prompts_for_what_is_absent(run):
    asked = run("rack", typed="qi\ns\n")
    assert asked.out == run("rack", "QI", typed="s\n").out == run("rack", "QI", "S").out
    assert asked.out.startswith("QIS\t12\ttrue\ttrue\nQI\t11\tfalse\tfalse\n")


def test_cross_reads_trimmed_rows_and_candidates(run, save):
    rows = save(f"\r\n\r\n{ROW.replace('.', ' ')}\r\n", "rows.txt")
    assert run("cross", "ZOO", "CAT", "--multipliers", rows).out == "COAT\t60\t2\t1\n"
    lists = save('[["qat"], ["to", "zax"]]', "lists.json")
    assert (
        run("cross", "AT", "", "--candidates", lists, "--all").out == "QAT\t12\t0\t1\nTO\t2\t1\t0\n"
    )


def test_house_rules_can_be_set_in_the_environment(run, save, monkeypatch):
    monkeypatch.setenv("LITERARY_SCRABBLE_DENY", str(save("puy")))
    monkeypatch.setenv("LITERARY_SCRABBLE_FAMILY", "1")
    assert run("best", "PUY").out == "YUP\t8\t\n"
    assert run("check", "turd").out.startswith("TURD\tfalse\tdenied")
    assert run("check", "turd", "--no-family").status == 0
    more = ("--deny", save("yup", "a.txt"), "--deny", save("yu", "b.txt"))
    assert run("best", "PUY", *more).out == "UP\t4\t\n"
    monkeypatch.setenv("LITERARY_SCRABBLE_FAMILY", "maybe")
    assert "LITERARY_SCRABBLE_FAMILY" in run("best", "PUY").err


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("find AB3", "'3' in 'AB3' is a digit"),
        (f"find {'A' * 101}", "limit is 100"),
        ("best AB -b alise", "alice-in-wonderland"),
        ("best AB -d nowhere.txt", "no such file"),
        ("words .", "folder"),
        ("words alice --length 4-2", "rising range"),
        ("words alice --pattern [", "pattern"),
        ("qz --letters ?", "letters to look for"),
        ("cross AT QI --candidates README.md", "not valid JSON"),
        ("cross A QI --multipliers LICENSE", "multiplier rows"),
        ("rack", "input ended"),
        ("check don't", "not a tile"),
        ("shelf get", "--all"),
    ],
    ids=lambda text: text[:30],
)
def test_bad_input_gets_one_message(command, cause, run):
    status, out, err = run(*command.split())
    assert (status, out, err.count("Error:")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("fault", [ZeroDivisionError(), PermissionError(13, "Denied", "a.txt")])
def test_a_crash_is_never_taken_for_the_answer_no(fault, run, monkeypatch):
    def crash(*arguments):
        raise fault

    monkeypatch.setattr("literary_scrabble.cli.check.check_word", crash)
    assert run("check", "cat").status == 2


def test_words_without_sorted_and_with_hooks(run, save):
    book, other = save("cat cats scat at at at zoo zoo", "a.txt"), save("cats dog", "b.txt")
    assert run("words", book, "--without", other, "--sort", "occurrences").out.split() == [
        "AT",
        "ZOO",
        "CAT",
        "SCAT",
    ]
    assert run("words", book, "--sort", "score", "--ascending").out.split()[0] == "AT"
    assert (
        run("words", book, "--hooks", "--length", "2-3", "--without", other).out
        == "ZOO\t\t\nCAT\tS\tS\nAT\tC\t\n"
    )
    assert list(run("words", book, "--hooks", "--format", "json").records[0])[3:] == [
        "front",
        "back",
    ]


def test_accents_in_a_filter_do_not_matter(run, save):
    book = save("A naïve owl.")
    assert run("words", book, "--pattern", "naïv?", "--containing", "é").out == "NAIVE\n"
