"""What only shows in a real process."""

import os
import signal
import subprocess
import sys
from subprocess import PIPE

import pytest

PROGRAM = [sys.executable, "-m", "literary_scrabble"]


@pytest.mark.parametrize("command", ["best AEOPT -b alice", "find AEINRST", "rack AEINRST L"])
def test_quick_commands_import_nothing_heavy(command):
    traced = [sys.executable, "-X", "importtime", *PROGRAM[1:], *command.split()]
    imports = subprocess.run(traced, capture_output=True, text=True, check=True).stderr
    loaded = {line.split("|")[-1].strip() for line in imports.splitlines()}
    assert "typer" in loaded
    assert loaded.isdisjoint({"pandas", "nltk", "matplotlib", "numpy", "httpx", "fastapi"})


def test_a_closed_pipe_ends_quietly():
    with subprocess.Popen([*PROGRAM, "words", "ulysses"], stdout=PIPE, stderr=PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_ctrl_c_at_a_prompt_leaves_no_traceback():
    with subprocess.Popen([*PROGRAM, "rack"], stdin=PIPE, stderr=PIPE) as process:
        assert process.stderr.read(10) == b"Your tiles"
        process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.stderr.read()
        assert process.wait() == 130


def test_no_answer_depends_on_hash_order():
    def answer(seed):
        command = [*PROGRAM, "cross", "START", "AE?HILM", "--all", "-b", "emma", "-b", "oz"]
        return subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed})

    assert answer("1") == answer("2") != b""
