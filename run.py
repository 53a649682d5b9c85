"""From a fresh clone, with only Python: `python run.py` starts the app, `python run.py test` runs the tests.

Both first install the project into `.venv`. Further arguments go to `flunkern` or to pytest.
"""

import errno
import hashlib
import locale
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# JupyterLab has files this many characters below `.venv`. Windows allows a path 259, unless told otherwise.
DEEPEST = 156


def say(key: str, **values: object) -> str:
    """The package cannot be imported yet, so this reads its texts itself."""
    import tomllib

    setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    lang = (setting or locale.normalize((locale.getlocale()[0] or "en").partition("_")[0]))[:2]
    files = (ROOT / "flunkern_widgets" / "locales" / folder / "install.toml" for folder in (lang, "en"))
    texts = tomllib.loads(next(filter(Path.exists, files)).read_text(encoding="utf-8"))
    section, name = key.split(".")
    return str(texts[section][name]).format(**values)


def check_folder() -> None:
    """pip would fail minutes later, over a file that it says does not exist."""
    try:
        VENV.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=VENV) as folder:
            Path(folder, "x" * (DEEPEST - len(Path(folder).name) - 1)).touch()
    except OSError as error:
        # Windows calls a path that is too long "not found".
        if error.errno in (errno.ENAMETOOLONG, errno.ENOENT):
            sys.exit(say("install.path_too_long", path=ROOT))
        sys.exit(say("install.cannot_write", path=VENV, cause=error.strerror))


def install(target: str) -> None:
    """Installs once, and again when the dependencies change or the folder moves."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + f"{ROOT}{target}".encode()
    done = VENV / f"installed-{hashlib.sha256(recipe).hexdigest()[:12]}"
    if done.exists() and PYTHON.exists():
        return
    check_folder()
    print(say("install.begin", path=VENV), flush=True)
    try:
        if not any(VENV.glob("*/pip*")) or not PYTHON.exists():
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(say("install.no_venv", cause=error))
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", target], cwd=ROOT):
        sys.exit(say("install.failed"))
    done.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before pip can check)
        sys.exit("Flunkern needs Python 3.11 or newer.")
    testing = arguments[:1] == ["test"]
    install(".[test]" if testing else ".")
    command = ["pytest", *arguments[1:]] if testing else ["flunkern_widgets", *arguments]
    if testing:
        os.chdir(ROOT)
    else:
        # `flunkern` is not on the PATH, so the home page names this command instead.
        os.environ["FLUNKERN_COMMAND"] = "python run.py"
    if os.name == "posix":
        os.execv(PYTHON, [str(PYTHON), "-m", *command])
    try:
        return subprocess.call([str(PYTHON), "-m", *command])
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
