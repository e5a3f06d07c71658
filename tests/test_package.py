"""The package as a whole: what its wheel holds, and that it runs."""

import os
import subprocess
import sys
import zipfile

from tests.support import ROOT

PACKAGE = ROOT / "literary_scrabble"


def test_a_wheel_built_from_the_sdist_runs_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        sources = [p for p in PACKAGE.rglob("*") if p.is_file() and p.suffix != ".pyc"]
        assert {path.relative_to(ROOT).as_posix() for path in sources} <= set(wheel.namelist())
        assert not [name for name in wheel.namelist() if "scripts" in name]
    program = (
        "import literary_scrabble as ls; print(ls.__file__, *ls.best_word('AEOPT', 'alice').words)"
    )
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    shown = subprocess.check_output(
        [sys.executable, "-c", program], cwd=tmp_path, env=environment, text=True
    )
    assert shown.startswith(str(tmp_path / "site"))
    assert shown.endswith(" PAT PET POT TOP\n")
