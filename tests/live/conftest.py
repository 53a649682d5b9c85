from random import Random

import pytest

from flunkern_widgets.live.activities import base, seated


@pytest.fixture
def path(tmp_path, monkeypatch):
    """Of the database. Bots move at once, and chance is seeded."""
    for name in ("random", "getrandbits"):
        monkeypatch.setattr(base.CHANCE, name, getattr(Random(name), name))
    monkeypatch.setitem(seated.PACES, "fast", (0, 0))
    return tmp_path / "classes.sqlite"
