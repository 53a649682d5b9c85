import random
from collections import Counter

import pytest

from flunkern_widgets import Game, Replay, Table, bots, odds
from flunkern_widgets.analysis.worlds import Worlds

from .helpers import DRAW_PILE, finish_work, play_randomly, screen, send, staged


def reviewed(widget, seat=0):
    send(widget, "review", seat=seat)
    review = finish_work(widget)["review"]
    assert review["judged"] == review["total"]
    return review


def twins():
    """Two games that seat 0 cannot tell apart: in one the others tell the truth, in the other they lie."""
    for hands, pile in (
        ("tomato-6 tomato-8 potato-6", DRAW_PILE),
        ("cucumber-1 pepper-7 carrot-8", DRAW_PILE[::-1]),
    ):
        game = staged("tomato-5 carrot-4 potato-2", hands, draw_pile=pile)
        game.play("play tomato-5 as tomato")
        game.play(f"play {hands.split()[0]}")
        yield game


@pytest.mark.parametrize("open_hands", [False, True])
def test_hidden_cards_do_not_change_what_the_coach_says(open_hands):
    first, second = (screen(Table(game, coach=True, open_hands=open_hands))["coach"] for game in twins())
    assert first == second
    assert first["advice"]["lie"] + first["advice"]["truth"] + first["advice"]["bomb"] == 100


def test_the_coach_shows_the_belief_under_an_assumption_that_can_be_changed():
    game = next(twins())
    table = Table(game, coach=True)
    for bluff in (0, 60):
        advice = send(table, "coach", bluff=bluff)["coach"]["advice"]
        assert advice["lie"] == pytest.approx(
            100 * odds.belief(game.view(0), bots.Style(bluff / 100)).lie, abs=1
        )
    assert advice["counted"] == {"deck": 11, "hand": 0, "pile": 1, "unseen": 10}


def test_an_estimate_comes_before_the_answer_and_is_checked_in_the_review(monkeypatch, tmp_path):
    monkeypatch.setenv("FLUNKERN_TABLE_FILE", str(tmp_path / "table.json"))
    monkeypatch.setenv("QUERY_STRING", "players=2&seed=5&coach=1")
    table, lies = Table.from_address(), []
    send(table, "coach", asks=True)
    while not table.result:
        view = table.game.view(0)
        if view.accusable and len(lies) < 3:
            coach = screen(table)["coach"]
            assert (coach["asking"], coach["advice"]) == (True, None)
            send(table, "estimate", lie=80)
            assert send(table, "estimate", lie=5)["coach"]["advice"]["estimate"] == 80
            lies.append(table.game.moves[-1].card.vegetable not in (None, view.claim))
        table.play(bots.closer(view, random.Random(0)))
        table.run_bots()
    table = Table.from_address()
    send(table, "replay")
    assert send(table, "review", seat=0)["review"]["calibration"] == [{"n": 3, "said": 80, "lies": sum(lies)}]


def test_a_review_judges_the_decision_and_not_its_luck():
    reviews = []
    for game in twins():
        game.play("accuse")
        reviews.append(reviewed(Replay(game))["top"])
    luck = [{decision.pop("own") for decision in top} for top in reviews]
    assert luck == [{"truth", None}, {"lie", None}]
    assert reviews[0] == reviews[1]


def test_a_review_sees_that_conceding_loses():
    game = staged("bomb", "cucumber-1", claim="aubergine", turn=1, draw_pile=DRAW_PILE * 4)
    game.play("play cucumber-1")
    game.play("concede")
    (decision,) = reviewed(Replay(game))["top"]
    assert (decision["verdict"], decision["chance"], decision["other"]) == ("worse", 0, "accuse")


def test_a_card_whose_odds_were_shown_is_not_asked_about():
    table = Table(next(twins()), coach=True)
    send(table, "coach", asks=True)
    assert send(table, "estimate", lie=50)["coach"]["advice"]["estimate"] is None


def test_choices_that_come_to_the_same_are_called_equal():
    game = staged(
        "bomb choice reverse", "tomato-5 tomato-6 tomato-7 carrot-4 carrot-5 potato-2 potato-3 potato-4"
    )
    game.play("play choice as tomato")
    assert reviewed(Replay(game))["verdicts"] == {"equal": 1}


def test_a_sampled_world_has_the_right_cards_and_looks_the_same_to_its_seat():
    def cards(position):
        return Counter(
            c for pile in (*position["hands"], position["draw_pile"], position["discard_pile"]) for c in pile
        )

    rng = random.Random(1)
    for seed in range(8):
        for game in play_randomly(Game(2 + seed % 5, seed), rng, 70):
            view = game.view(game.turn)
            world = Worlds(view, bots.Style()).sample(rng).to_dict()
            twin = Game.from_position(world).view(game.turn)
            assert (twin.hand, twin.hand_sizes, twin.legal_moves) == (
                view.hand,
                view.hand_sizes,
                view.legal_moves,
            )
            assert (twin.draw_size, twin.discard_size) == (view.draw_size, view.discard_size)
            assert cards(world) == cards(game.position())


def test_a_replay_says_why_a_bot_moved_only_with_all_cards_up():
    table = Table(players=[bots.honest, "Ada"], seed=1)
    table.step()
    replay = Replay(table.record(), step=1)
    assert screen(replay)["scene"]["reasons"] == {"1": "because.anyone.truth"}
    replay.seat = 1
    assert not screen(replay)["scene"]["reasons"]
