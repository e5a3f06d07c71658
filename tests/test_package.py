"""The package as a whole: how it installs, and which way its imports run."""

import ast
import os
import subprocess
import sys
import zipfile

from tests.support import ROOT

PACKAGE = ROOT / "literary_scrabble"
LAYERS = [
    {"errors", "folding"},
    {"files", "parallel"},
    {"text", "words"},
    {"books", "board"},
    {"records"},
    {"game"},
    {"reports"},
    {"api", "web"},
    {"cli"},
    {"__main__", "__init__"},
]
HEIGHT = {part: height for height, parts in enumerate(LAYERS) for part in parts}


def test_imports_run_one_way():
    for path in PACKAGE.rglob("*.py"):
        own = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("literary_scrabble."):
                used = node.module.split(".")[1]
                assert used == own or HEIGHT[used] < HEIGHT[own], f"{path} imports {node.module}"


def test_a_wheel_built_from_the_sdist_runs_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        sources = [p for p in PACKAGE.rglob("*") if p.is_file() and p.suffix != ".pyc"]
        assert {path.relative_to(ROOT).as_posix() for path in sources} <= set(wheel.namelist())
    program = (
        "import literary_scrabble as ls; print(ls.__file__, *ls.best_word('AEOPT', 'alice').words)"
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    shown = subprocess.check_output(
        [sys.executable, "-c", program], cwd=tmp_path, env=environment, text=True
    )
    assert shown.startswith(str(tmp_path / "site"))
    assert shown.endswith(" PAT PET POT TOP\n")
