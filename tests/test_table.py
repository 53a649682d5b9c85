import json
import random

import pytest

from flunkern_widgets import Game, IllegalMove, Table, bots

from .helpers import DATA, frame, screen, send, staged, vegetable_cards


def test_python_drives_and_observes_a_whole_game():
    table, results, turns = Table(players=3, seed=7), [], []
    table.observe(lambda change: results.append(change.new), "result")
    table.observe(lambda change: turns.append(change.new), "turn")
    with pytest.raises(IllegalMove):
        table.play("accuse")
    while not table.result:
        table.play(table.game.legal_moves()[0])
        table.run_bots()
    assert results == [table.game.result]
    assert turns[:2] == [1, 0]
    assert len(table.history) == len(table.game.moves)


@pytest.mark.parametrize("players", [4, ["Ada", "Ben", bots.sceptic]])
@pytest.mark.parametrize("seed", [123456789, 987654321])
def test_the_browser_gets_no_card_that_its_viewer_has_not_seen(players, seed):
    table, rng = Table(players=players, seed=seed), random.Random(seed)
    while waits := screen(table)["waits_for"]:
        scene = screen(table)["scene"]
        view = table.game.view(scene["viewer"]).to_dict()
        synced = {key: value for key, value in table.get_state().items() if key != "_texts"}
        assert vegetable_cards(synced) <= vegetable_cards([view["hand"], view["history"]])
        assert str(seed) not in json.dumps(synced)
        if waits == "move":
            send(table, "move", move=rng.choice(scene["legal_moves"]))
        else:
            assert scene["viewer"] == (0 if players == 4 else None)
            send(table, {"bot": "step", "handover": "confirm"}[waits])
    assert table.result


def test_a_hand_is_sent_only_between_confirmation_and_move():
    table = Table(staged("tomato-5 tomato-6", "carrot-4 carrot-5"), players=["Ada", "Ben"])
    assert not vegetable_cards(screen(table))
    assert not vegetable_cards(send(table, "move", move="play tomato-5 as tomato"))
    assert vegetable_cards(send(table, "confirm")) == {"tomato-5", "tomato-6"}
    assert not vegetable_cards(send(table, "move", move="play tomato-5 as tomato"))
    assert vegetable_cards(send(table, "confirm")) == {"carrot-4", "carrot-5"}


def test_only_python_can_open_the_hands_of_a_running_game():
    table = Table(staged("tomato-5", "carrot-4"))
    table.set_state({"open_hands": True, "_frame": "{}"})
    assert vegetable_cards(screen(table)) == {"tomato-5"}
    table.open_hands = True
    assert screen(table)["scene"]["hands"] == [["tomato-5"], ["carrot-4"]]


def test_a_repeated_or_stale_intent_counts_once():
    table = Table(players=["Ada", "Ben"], seed=1, open_hands=True)
    first = frame(table)["state"]
    send(table, "move", move="play bomb as tomato")
    send(table, "move", move="play bomb", state=first)
    assert len(table.game.moves) == 1
    table.game.play("play bomb")
    assert send(table, "move", move="accuse")["scene"]["moves"] == 2


def test_nobody_moves_for_a_bot():
    table = Table(Game(2, seed=1, first=1))
    assert send(table, "move", move="play bomb as tomato")["notice"]["key"] == "notice.not_your_turn"
    assert not table.game.moves


@pytest.mark.parametrize(
    "intent",
    [
        {"kind": "move", "move": {"a": 1}},
        {"kind": "speed", "speed": []},
        {"kind": "deal", "seats": None},
        {"kind": "deal", "seats": [1, 2]},
        {"kind": "deal", "seats": [{"bot": "custom"}, {"bot": []}]},
        {"kind": "deal", "seats": [{"name": "x" * 25}, {}]},
    ],
)
def test_a_malformed_intent_gets_a_notice_and_loses_nothing(intent):
    table = Table(players=2, seed=1)
    before = screen(table)
    after = send(table, **intent)
    assert after["notice"]
    assert after | {"notice": None} == before


def test_a_new_deal_keeps_the_house_rules_but_not_the_cards():
    table = Table(Game(2, seed=1, hand_size=5, actions=[]))
    seats = [{"name": " Zoë\n 李 ", "bot": None}, {"bot": "closer"}, {"bot": "honest"}]
    scene = send(table, "deal", seats=seats, speed="fast", open_hands=True)["scene"]
    assert (scene["hand_sizes"], scene["seats"][0]["name"]) == ([5, 5, 5], "Zoë 李")
    assert (table.speed, table.open_hands) == ("fast", True)
    assert table.game.seed != 1


@pytest.mark.parametrize("answer", [lambda: 1 / 0, lambda: "concede", lambda: None])
def test_a_failing_bot_is_named_and_its_move_is_not_replaced(answer):
    def clumsy(view, rng):
        return answer()

    table = Table(players=[clumsy, "Ada"], seed=5)
    assert send(table, "step")["notice"]["key"] == "notice.bot_failed"
    with pytest.raises(RuntimeError, match="clumsy failed at move 1 of seed 5"):
        table.step()
    assert not table.game.moves


def test_bots_that_pass_a_bomb_for_ever_are_stopped():
    def bomber(view, rng):
        return "accuse" if view.accusable else "play bomb as tomato"

    table = Table(players=[bomber, bomber], seed=1)
    table.run_bots()
    assert (table.result, screen(table)["waits_for"], len(table.game.moves)) == (None, None, 2000)


@pytest.fixture
def saved(monkeypatch, tmp_path):
    path = tmp_path / "table.json"
    monkeypatch.setenv("FLUNKERN_TABLE_FILE", str(path))
    monkeypatch.setenv("QUERY_STRING", "players=3&seed=7")
    return path


def test_a_page_resumes_its_game(saved):
    table = Table.from_address()
    assert table.game.position() == Game(3, seed=7).position()
    send(table, "move", move="play bomb as carrot")
    send(table, "step")
    assert screen(Table.from_address())["scene"] == screen(table)["scene"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_table_saved_as_version_1_opens(saved, encoding):
    saved.write_text((DATA / "table-v1.json").read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    table = Table.from_address()
    scene = screen(table)["scene"]
    assert [seat["name"] for seat in scene["seats"]] == ["Zoë", "", ""]
    assert (table.speed, scene["moves"], scene["hand_sizes"]) == ("fast", 3, [11, 12, 12])
    assert screen(table)["coach"] == {"on": True, "asks": True, "bluff": 45, "asking": False, "advice": None}


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:60],
        lambda text: "[" * 10**5,
        lambda text: text.replace('"version": 1', '"version": 3', 1),
        lambda text: text.replace("accuse", "concede"),
    ],
)
def test_a_damaged_table_is_reported_and_kept(saved, damage):
    content = damage((DATA / "table-v1.json").read_text(encoding="utf-8"))
    saved.write_text(content, encoding="utf-8")
    assert screen(Table.from_address())["notice"]["key"] == "notice.damaged"
    assert saved.with_suffix(".damaged").read_text(encoding="utf-8") == content


def test_a_table_that_cannot_be_saved_says_so_and_plays_on(saved, monkeypatch):
    saved.write_text("a file where a folder should be", encoding="utf-8")
    monkeypatch.setenv("FLUNKERN_TABLE_FILE", str(saved / "table.json"))
    table = Table.from_address()
    assert screen(table)["notice"]["key"] == "notice.not_kept"
    assert send(table, "move", move="play bomb as carrot")["scene"]["moves"] == 1


def test_a_move_is_on_disk_before_the_browser_hears_of_it(saved):
    table, on_disk = Table.from_address(), []
    table.observe(lambda _: on_disk.append(Table.from_address().game.moves), "_frame")
    send(table, "move", move="play bomb as carrot")
    assert on_disk == [("play bomb as carrot",)]
