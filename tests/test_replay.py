import random

import pytest
from ipywidgets import IntSlider, link

from flunkern_widgets import Game, Replay, Table
from flunkern_widgets.play.replay import EXAMPLES, example

from .helpers import play_randomly, screen, send, staged, vegetable_cards


@pytest.fixture
def game():
    """A lie that passes, a true card, and a lie that is caught."""
    game = staged("cucumber-2 tomato-9", "tomato-5 carrot-8", "potato-6 aubergine-7")
    for move in ("play cucumber-2 as tomato", "play tomato-5", "play potato-6", "accuse"):
        game.play(move)
    return game


def test_the_chart_agrees_with_the_game_at_every_step():
    game = Game(seed=4)
    sizes = [list(each.view(None).hand_sizes) for each in play_randomly(game, random.Random(4))]
    replay = Replay(game)
    assert [point[1:] for point in screen(replay)["sizes"]] == [*sizes, list(game.view(None).hand_sizes)]
    for step in random.Random(1).sample(range(len(sizes)), 20):
        assert send(replay, "seek", step=step)["scene"]["hand_sizes"] == sizes[step]


def test_unnoticed_lies_are_marked_only_with_all_cards_up(game):
    replay = Replay(game, step=4)
    assert screen(replay)["unnoticed"] == screen(replay)["scene"]["unnoticed"] == [1]
    replay.seat = 1
    assert not screen(replay)["unnoticed"]
    assert vegetable_cards(screen(replay)) == {"tomato-5", "carrot-8", "potato-6"}


def test_the_quiz_stops_before_the_reveal_and_hides_the_card(game):
    replay = Replay(game, quiz=True)
    assert "potato-6" not in vegetable_cards(send(replay, "seek", step=2))
    asked = send(replay, "jump", forward=True)
    assert (replay.step, asked["asking"], asked["scene"]["viewer"]) == (3, True, 0)
    assert "potato-6" not in vegetable_cards(asked)
    assert send(replay, "guess", accuse=False)["notice"]["key"] == "replay.wrong"
    replay.step = 3
    assert send(replay, "guess", accuse=True)["notice"]["values"] == {"right": 0, "asked": 1}


def test_playing_on_branches_and_leaves_the_record_alone(game):
    replay = Replay(game.record(["Ada", "Ben", "Cy"]), step=1, seat=1)
    friends = send(replay, "branch", people=[0, 2])
    assert [bool(seat["bot"]) for seat in friends["scene"]["seats"]] == [False, True, False]
    send(replay, "home")
    table = send(replay, "branch", people=[1])
    assert [bool(seat["bot"]) for seat in table["scene"]["seats"]] == [True, False, True]
    assert send(replay, "move", move="accuse")["scene"]["hand_sizes"] == [3, 2, 2]
    assert (send(replay, "home")["showing"], replay.step, replay.record.moves) == ("replay", 1, game.moves)
    assert send(replay, "table")["scene"]["hand_sizes"] == [3, 2, 2]


def test_only_a_finished_game_leads_to_its_replay():
    table = Table(staged("reverse", "carrot-4"))
    assert not vegetable_cards(send(table, "replay"))
    table.play("play reverse as tomato")
    assert send(table, "replay")["scene"]["hands"] == [["reverse"], ["carrot-4"]]


def test_a_replay_can_be_linked_and_refuses_steps_that_do_not_exist(game, tmp_path):
    game.record().save(tmp_path / "game.json")
    replay, slider = Replay(tmp_path / "game.json"), IntSlider()
    link((replay, "step"), (slider, "value"))
    slider.value = 4
    assert replay.game.position() == game.position()
    send(replay, "seek", step=2)
    assert slider.value == 2
    for field, value in (("step", 5), ("seat", 3)):
        with pytest.raises(ValueError, match=field):
            setattr(replay, field, value)


def test_a_replay_resumes_after_a_reload(monkeypatch, tmp_path):
    monkeypatch.setenv("FLUNKERN_TABLE_FILE", str(tmp_path / "table.json"))
    monkeypatch.setenv("QUERY_STRING", "example=bomb")
    replay = Replay.from_address()
    send(replay, "seek", step=9)
    send(replay, "watch", seat=2)
    assert screen(Replay.from_address()) == screen(replay)
    send(replay, "quiz", on=True)
    for asked in (1, 2):
        replay = Replay.from_address()
        send(replay, "jump", forward=True)
        assert send(replay, "guess", accuse=True)["notice"]["values"]["asked"] == asked


def test_the_examples_are_what_their_titles_say():
    short, bomb, points = (example(name).replay() for name in EXAMPLES)
    assert (short.players, short.result.reason, points.result.reason) == (3, "empty_hand", "points")
    assert any(
        getattr(e, "verdict", "") == "bomb" and e.double and e.count > 15 for e in bomb.view(None).history
    )
