import runpy
import tomllib

from packaging.requirements import Requirement

from .helpers import ROOT


def test_binder_pins_a_version_of_every_dependency_that_we_accept():
    lines = (ROOT / "binder" / "requirements.txt").read_text(encoding="utf-8").splitlines()
    pinned = dict(line.split("==") for line in lines if not line.startswith("#"))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for requirement in map(Requirement, project["dependencies"]):
        assert pinned[requirement.name] in requirement.specifier


def test_the_readme_links_to_a_repository_that_is_set_and_to_no_other():
    with_links = runpy.run_path(str(ROOT / "binder" / "links.py"))["with_links"]
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    fork = with_links(readme, "https://github.com/Ada/maths.git")
    assert "(https://ada.github.io/maths/)" in fork
    assert fork.count("https://mybinder.org/v2/gh/Ada/maths/main?") == 2
    assert "(https://ada.github.io/)" in with_links(fork, "https://github.com/Ada/ada.github.io")
    assert "github.io" not in with_links(fork, "https://git.example/ada/maths")
    unset = with_links(fork, "https://github.com/OWNER/flunkern-widgets")
    assert ("mybinder.org" in unset, "set `Repository`" in unset) == (False, True)
