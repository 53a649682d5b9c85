import json
from random import Random

import pytest

from flunkern_widgets import Record
from flunkern_widgets.common.files import decode
from flunkern_widgets.common.texts import LOCALES
from flunkern_widgets.companion.evening import Evening

from .helpers import DATA

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
WESTERN = ["Ada", "Zoë", "Niccolò", "NICCOLÒ", "ÄÖÜ", "„Groß“", "José’s 5 €", "« André\u00a0»"]
OTHERS = ["李明", "Дима", "محمد", "Michał", "Nguyễn", "🙂🍅"]


def evening(name):
    fields = {"names": [name, "Ben"], "seats": [0, 1], "scored": [], "followed": []}
    return json.dumps({"format": "flunkern-evening", "version": 1} | fields, ensure_ascii=False, indent=1)


@pytest.mark.parametrize("name", [*WESTERN, *OTHERS, "Ã©", "NICCOLÒ’S", "NICCOLҒS"])
def test_unicode_is_read_as_it_was_written(name):
    assert {decode(evening(name).encode(encoding)) for encoding in UNICODE} == {evening(name)}


@pytest.mark.parametrize("name", WESTERN)
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_windows_1252_is_read_as_it_was_written(name, newline):
    assert decode(evening(name).replace("\n", newline).encode("cp1252")) == evening(name)


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_every_text_file_survives_an_editor(encoding):
    for path in [*LOCALES.rglob("*.toml"), *LOCALES.rglob("*.md")]:
        saved = path.read_text(encoding="utf-8").encode(encoding, errors="replace")
        assert decode(saved) == saved.decode(encoding), path


@pytest.mark.parametrize("name", ["Zoë", "Jörg Müß", "Niccolò", *OTHERS])
@pytest.mark.parametrize("bad", [b"\xe9", b"\xff", b"\x81", b"\xc3"])
@pytest.mark.parametrize("padding", [b"", b" "])
def test_one_bad_byte_does_not_garble_the_accents(name, bad, padding):
    with pytest.raises(ValueError, match="save it again as UTF-8"):
        Evening.loads(evening(name).encode().replace(b"Ben", b"B" + bad + b"n") + padding)


def test_a_file_cut_off_anywhere_is_called_so():
    fields = json.loads((DATA / "record-v1.json").read_text(encoding="utf-8"))
    whole = json.dumps(fields | {"names": ["}}} Zoë", "{"], "notes": [None, True, False, -1.5]})
    for end in range(1, len(whole)):
        with pytest.raises(ValueError, match="cut off"):
            Record.loads(whole[:end])


def test_a_brace_in_a_name_does_not_make_a_typing_mistake_a_cut():
    with pytest.raises(ValueError, match="line 3, column"):
        Evening.loads(evening("{{").replace('"version":', '"version"'))


def test_a_name_in_any_script_is_read_from_utf_8_as_it_was_written():
    rng = Random(1)
    scripts = [
        (0xC0, 0x17F),
        (0x391, 0x44F),
        (0x5D0, 0x64A),
        (0x905, 0x939),
        (0x4E00, 0x9FFF),
        (0x1F600, 0x1F64F),
    ]
    for first, last in scripts * 30:
        name = "".join(chr(rng.randint(first, last)) for _ in range(rng.choice([1, 2, 12])))
        assert decode(evening(name).encode()) == evening(name)
