import re
from importlib import import_module

from tools import api_reference


def test_every_public_name_has_an_entry_with_a_docstring():
    entries = dict(re.findall(r"(?ms)^### (\w+)\n(.*?)(?=^##|\Z)", api_reference.page()))
    for module in map(import_module, api_reference.MODULES):
        for name in set(module.__all__) - {"bots", "odds"}:
            assert re.search(r"(?m)^(?!- |`[^`]*`$).", entries[name]), name


def test_a_signature_shows_only_what_a_caller_writes():
    page = api_reference.page()
    assert "`Tracker(players=4, *, first=0)`" in page
    assert "- `Record.load(path) -> Record`: Reads" in page
    assert "- `turn: int`: The seat" in page
    assert not re.search(r"0x[0-9a-f]{6}|\((self|cls)\b|set_state", page)
