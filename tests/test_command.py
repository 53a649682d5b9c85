import sys
from types import SimpleNamespace

import nbformat
import pytest

from flunkern_widgets.app import command
from flunkern_widgets.app.command import main
from flunkern_widgets.pages.address import read_address


def cells(path, kind):
    return [cell.source for cell in nbformat.read(path, 4).cells if cell.cell_type == kind]


def test_notebooks_are_copied_with_other_prose_and_the_same_code(tmp_path):
    for lang in ("en", "it"):
        assert main(["notebooks", str(tmp_path / lang), "--lang", lang]) == 0
    english, italian = tmp_path / "en" / "tour.ipynb", tmp_path / "it" / "tour.ipynb"
    assert cells(english, "code") == cells(italian, "code")
    assert not set(cells(english, "markdown")) & set(cells(italian, "markdown"))


def test_copying_never_overwrites(tmp_path, capsys):
    (tmp_path / "tour.ipynb").write_text("mine", encoding="utf-8")
    assert main(["notebooks", str(tmp_path)]) == 0
    assert (tmp_path / "tour.ipynb").read_text(encoding="utf-8") == "mine"
    assert (tmp_path / "play.ipynb").exists()
    assert "already exists" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("python", "lines"),
    [
        (r"C:\Python\python.exe", [r'Open them with: C:\Python\python.exe -m jupyterlab "{}"']),
        (
            r"C:\Program Files\python.exe",
            [
                r'Open them with: "C:\Program Files\python.exe" -m jupyterlab "{}"',
                r'In PowerShell: & "C:\Program Files\python.exe" -m jupyterlab "{}"',
            ],
        ),
    ],
)
def test_the_command_for_windows_is_quoted_for_its_shells(python, lines, tmp_path, capsys, monkeypatch):
    system = SimpleNamespace(platform="win32", executable=python, stdout=sys.stdout, stderr=sys.stderr)
    monkeypatch.setattr(command, "sys", system)
    folder = tmp_path / "my notebooks"
    assert main(["notebooks", str(folder)]) == 0
    assert capsys.readouterr().out.splitlines()[-len(lines) :] == [line.format(folder) for line in lines]


def test_a_folder_that_cannot_be_made_gets_a_message_in_the_system_language(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_AT.UTF-8")
    (tmp_path / "file").touch()
    assert main(["notebooks", str(tmp_path / "file")]) == 1
    assert "lassen sich nicht" in capsys.readouterr().err


@pytest.mark.parametrize("arguments", ["--port 70000", "--port x", "--max-kernels 0", "--base-url /a(b"])
def test_a_bad_flag_is_named(arguments, capsys):
    with pytest.raises(SystemExit):
        main(arguments.split())
    assert f"{arguments.split()[0]}: expected" in capsys.readouterr().err


def test_an_address_forgives_case_spaces_and_tracking():
    address = read_address("Players=+3&seed=007&lang=DE-ch&utm_source=x&token=y")
    assert (address.players, address.seed, address.lang, address.problems) == (3, 7, "de", [])


@pytest.mark.parametrize("query", ["players=9", "players=", "seed=x", f"seed={'9' * 5000}", "seed=²"])
def test_a_nonsense_address_deals_nothing(query):
    address = read_address(query)
    assert address.problems
    assert not address.deals
