"""From a fresh clone, with only Python: `python run.py` starts the app, `python run.py test` runs the tests.

Both first install the project into `.venv`. Further arguments go to `flunkern` or to pytest.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(target: str) -> None:
    """Installs once, and again when the dependencies change or the folder moves."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + f"{ROOT}{target}".encode()
    done = VENV / f"installed-{hashlib.sha256(recipe).hexdigest()[:12]}"
    if done.exists() and PYTHON.exists():
        return
    print(f"Installing into {VENV}. The first time takes a minute or two.", flush=True)
    try:
        if not any(VENV.glob("*/pip*")) or not PYTHON.exists():
            venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
        pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "--editable", target], cwd=ROOT, check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"The installation failed. It needs Python's venv module and a network. Cause: {error}")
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
