"""The tutorial's commands that write files. tests/test_docs.py runs its other examples."""

import re
import shlex

from tests.support import ROOT


def test_the_tutorial_s_commands_write_their_files(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tutorial = (ROOT / "docs" / "tutorial.md").read_text("utf-8")
    for command in re.findall("^literary-scrabble (.*)", tutorial, re.M):
        assert run(*shlex.split(command)).status == 0
    assert {file.name for file in tmp_path.glob("*.*")} == {"growth.png", "authors.html"}
