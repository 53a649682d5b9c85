import json
import os
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from flunkern_widgets import Game, Record, Table, bots

from .helpers import DATA, play_randomly, screen, send, staged

SAMPLE = (DATA / "record-v1.json").read_text(encoding="utf-8")


def changed(**fields):
    return json.dumps(json.loads(SAMPLE) | fields)


@given(st.integers(2, 6), st.integers(), st.integers(0, 200), st.booleans())
def test_a_game_comes_back_whole_and_plays_on_the_same(players, seed, moves, from_position):
    game = Game(players, seed, hand_size=5)
    game = Game.from_position(game.position(), seed) if from_position else game
    list(play_randomly(game, random.Random(seed), moves))
    twin = Record.loads(game.record().dumps()).replay()
    for each in (game, twin):
        list(play_randomly(each, random.Random(1)))
    assert (twin.position(), twin.view(0)) == (game.position(), game.view(0))


def test_version_1_opens_and_is_written_as_it_always_was():
    record = Record.load(DATA / "record-v1.json")
    assert (record.names, record.bots) == (("Zoë 李", ""), ("", "sceptic"))
    assert record.replay().result == ([0], "points", [12, 38])
    assert record.dumps() == SAMPLE


@pytest.mark.parametrize(
    "content",
    [
        *(
            SAMPLE.replace("\n", "\r\n").encode(name)
            for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-32")
        ),
        json.dumps(json.loads(SAMPLE), sort_keys=True).encode(),
        SAMPLE.replace("play ", " PLAY  ")
        .replace("accuse", "Accuse ")
        .replace('"moves"', '"Moves"')
        .encode(),
        SAMPLE.replace("Zoë", "Zoe\u0308").replace('"seed": 5', '"seed": 5.0').encode(),
        changed(comment="a field that we do not know").encode(),
    ],
    ids=range(8),
)
def test_a_file_that_an_editor_touched_opens_the_same(tmp_path, content):
    (tmp_path / "game.json").write_bytes(content)
    assert Record.load(tmp_path / "game.json") == Record.loads(SAMPLE)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (SAMPLE[:200], "cut off"),
        (SAMPLE[:-3], "cut off"),
        (SAMPLE.replace('"seed": 5,', '"seed": 5'), "line 8"),
        (SAMPLE.replace('"seed": 5,', '"seed": 5, "seed": 6,'), "“seed” twice"),
        ('{"cells": []}', "not a saved Flunkern game"),
        ("[1]", "not a saved Flunkern game"),
        (b"\x89PNG\r\n\x81\x8d", "not a saved Flunkern game"),
        (changed(version=2), "version 2"),
        (changed(version=None), "“version”"),
        (changed(seed=1.5), "“seed”"),
        (changed(deal={"hands": [["leek-1"], []]}), r"hands\[0\].*leek-1"),
        (changed(names=["one"]), "“names”"),
        (changed(options={"players": 3}), "“options”"),
        (changed(moves="accuse"), "“moves”"),
        (changed(moves=[json.loads(SAMPLE)["moves"][0], "concede"]), "Move 2, “concede”.*last card"),
        (changed(moves=[["deep"]]), "Move 1.*not a move"),
        (SAMPLE + " " * 1_000_000, "1 MB"),
        ("[" * 500_000, "nested"),
        ('{"a":' * 150_000, "nested"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_bad_file_names_the_cause(content, cause):
    with pytest.raises(ValueError, match=cause):
        Record.loads(content)


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch):
    path = tmp_path / "friday.json"
    Game(seed=1).record().save(path)

    def disk_full(_):
        raise OSError("disk full")

    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match="disk full"):
        Game(seed=2).record().save(path)
    assert Record.load(path).seed == 1
    assert list(tmp_path.iterdir()) == [path]


def test_a_game_too_long_to_open_again_is_not_saved(tmp_path):
    game = staged("bomb tomato-5", "carrot-4")
    for move in ("play bomb as tomato", "accuse") * 30_000:
        game.play(move)
    with pytest.raises(ValueError, match="1 MB"):
        game.record().save(tmp_path / "endless.json")


def test_a_table_plays_on_from_a_file_and_a_bad_one_loses_nothing():
    first = Table(players=["Ada", bots.sceptic], seed=3)
    first.play("play bomb as tomato")
    second = Table(players=3, open_hands=True)
    assert send(second, "open", first.record().dumps().encode())["scene"] == screen(first)["scene"]
    refused = send(second, "open", b"{")
    assert (refused["notice"]["key"], refused["scene"]) == ("record.cut_off", screen(first)["scene"])
    assert screen(Table(first.record()))["scene"] == screen(first)["scene"]
