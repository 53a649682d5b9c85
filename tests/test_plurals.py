import re

import pytest

from flunkern_widgets.common import texts

from .helpers import ROOT

FORMS = {f"cards.{name}": name for name in ("one", "few", "many", "other")}


@pytest.mark.parametrize("lang", ["en", "de", "it"])
def test_only_one_is_singular(lang):
    assert {"plural.forms", "plural.rule"} <= set(texts.own_texts(lang))
    singular = [
        n for n in [*range(-2, 202), 0.5, 1.5, None] if texts.form(FORMS, "cards", lang, n) != "other"
    ]
    assert singular == [-1, 1]
    assert texts.form(FORMS, "cards", lang, 1) == "one"


def test_the_rule_in_the_docs_counts_in_polish(monkeypatch, tmp_path):
    page = (ROOT / "docs" / "languages.md").read_text(encoding="utf-8")
    (tmp_path / "texts.toml").write_text(
        re.search(r"(?s)```toml\n(\[plural.*?)```", page)[1], encoding="utf-8"
    )
    monkeypatch.setattr(texts, "texts", lambda _: texts.read_texts(tmp_path / "texts.toml"))
    found = [texts.form(FORMS, "cards", "pl", n) for n in (0, 1, 2, 5, 12, 22, 1.5)]
    assert found == ["many", "one", "few", "many", "many", "few", "other"]
    assert texts.form({"cards.other": "other"}, "cards", "pl", 2) == "other"
