"""`flunkern site` and `flunkern scorm`, short of building. The built site is tested in `browser/site`."""

import json
import re
from urllib.parse import urljoin

import pytest

from flunkern_widgets.app.command import main
from flunkern_widgets.site import runtime
from flunkern_widgets.site.build import write_site
from flunkern_widgets.site.pages import site_pages

from .helpers import ROOT


@pytest.fixture
def refusal(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("LC_ALL", "en")
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(runtime, "user_cache_path", lambda *_, **__: tmp_path / "cache")

    def run(*arguments):
        assert main(list(map(str, arguments))) == 1
        return capsys.readouterr().err

    return run


def test_the_tests_use_the_version_that_the_command_fetches():
    assert json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"] == runtime.VERSION


def test_each_refusal_says_what_to_do(refusal, tmp_path):
    new = tmp_path / "new"
    assert "Install Node.js" in refusal("site", new)
    assert "has no pyodide.mjs" in refusal("site", new, "--runtime", tmp_path)
    for name in runtime._FILES:
        (tmp_path / name).write_bytes(b'"0.27.0"')
    assert "another version" in refusal("scorm", tmp_path / "a.zip", "--lesson", 3, "--runtime", tmp_path)
    assert "holds other files" in refusal("site", tmp_path)
    assert "Cannot write" in refusal("site", tmp_path / "pyodide.mjs")
    assert "should end in .zip" in refusal("scorm", tmp_path / "notes.txt", "--lesson", 3)
    assert not new.exists()


def test_a_new_build_removes_the_files_of_the_last_and_no_others(tmp_path):
    site, outside = tmp_path / "site", tmp_path / "outside"
    site.mkdir()
    for path in (site / "CNAME", outside):
        path.write_bytes(b"theirs")
    write_site(site, {"index.html": b"1", "assets/old/a.js": b"1"})
    (site / "notes.txt").write_bytes(b"theirs")
    listing = json.loads((site / "flunkern-site.json").read_bytes())
    assert listing == {"format": "flunkern-site", "version": 1, "files": ["index.html", "assets/old/a.js"]}
    listing["files"].append("../outside")
    (site / "flunkern-site.json").write_text(json.dumps(listing), encoding="utf-8")
    write_site(site, {"index.html": b"2", "assets/new/a.js": b"2"})
    left = {path.name for path in tmp_path.rglob("*")}
    assert left == {
        "site",
        "outside",
        "CNAME",
        "notes.txt",
        "flunkern-site.json",
        "index.html",
        "assets",
        "new",
        "a.js",
    }


def test_every_page_has_a_preview_and_links_only_to_pages_that_exist():
    url = "https://school.example/maths/"
    pages = {name: html.decode() for name, html in site_pages("assets/", {}, url).items()}
    for name, html in pages.items():
        previews = dict(re.findall(r'<meta property="og:(\w+)" content="([^"]+)"', html))
        assert (previews["image"], "description" in previews) == (f"{url}preview.png", True)
        assert f"<title>{previews['title']}</title>" in html
        for link in re.findall(r'<a [^>]*href="([^"?#]+)', html):
            target = urljoin(url + name, link).removeprefix(url)
            assert f"{target}index.html" in pages or target == "assets/licences.txt", (name, link)
    assert "Forced to lie" in re.search('og:title" content="(.*)"', pages["lessons/3/index.html"])[1]
