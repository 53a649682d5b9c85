"""The wheel, away from the checkout."""

import os
import subprocess
import sys
import zipfile

from playwright.sync_api import expect

from ..helpers import ROOT
from . import servers


def test_the_app_runs_from_a_wheel(visit, tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", str(tmp_path)]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        assert any(
            name.endswith("jupyter_server_config.d/flunkern_widgets.json") for name in wheel.namelist()
        )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"), prepend=os.pathsep)
    where = "from flunkern_widgets.app.notebooks import NOTEBOOKS; print(NOTEBOOKS)"
    assert str(tmp_path) in subprocess.check_output([sys.executable, "-c", where], cwd=tmp_path, text=True)
    with servers.app(tmp_path) as app:
        expect(visit(f"{app.url}play?players=2&lang=it").locator(".fk-prompt h2")).to_have_text("Tocca a te")
        expect(
            visit(f"{app.url}lessons/3?lang=it").get_by_role("button", name="Conferma la stima")
        ).to_be_visible()
