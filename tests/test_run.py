"""`run.py`, which has to explain itself before anything is installed."""

import os
import shutil
import subprocess
import sys

import pytest

from .helpers import ROOT


def run_in(folder, lang):
    shutil.copytree(
        ROOT / "flunkern_widgets" / "locales" / lang, folder / "flunkern_widgets" / "locales" / lang
    )
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    env = os.environ | {"LC_ALL": f"{lang}_XX.UTF-8", "PIP_NO_INDEX": "1", "PYTHONUTF8": "1"}
    done = subprocess.run([sys.executable, folder / "run.py"], env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 1
    assert "Traceback" not in done.stderr
    return done.stderr


@pytest.mark.skipif(os.name != "posix", reason="needs to know the longest path")
def test_a_path_that_leaves_no_room_is_named_as_the_cause(tmp_path):
    room = os.pathconf(tmp_path, "PC_PATH_MAX") - 120
    folder = tmp_path
    while len(str(folder)) < room:
        folder /= "d" * min(100, room - len(str(folder)))
    assert "too long" in run_in(folder, "en")


def test_a_folder_that_cannot_be_installed_into_is_named_in_the_system_language(tmp_path):
    (tmp_path / ".venv").touch()
    said = run_in(tmp_path, "de")
    assert str(tmp_path / ".venv") in said
    assert "Ordner" in said
