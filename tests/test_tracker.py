import re
from fractions import Fraction
from math import comb
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from flunkern_widgets import Game, IllegalMove, Tracker, bots, odds
from flunkern_widgets.engine.cards import CARDS, VEGETABLES

from .helpers import as_seen, play_randomly

FACTS = ("turn", "direction", "claim", "accusable", "draw_size", "discard_size", "reshuffled")


def standing(table):
    return [list(table.hand_sizes), *(getattr(table, name) for name in FACTS)]


def followed(*moves, players=4):
    tracker = Tracker(players)
    for move in moves:
        tracker.record(move)
    return tracker


def assert_agrees(tracker, game):
    view = game.view(None)
    assert (standing(tracker), tracker.history, tracker.over) == (
        standing(view),
        view.history,
        bool(view.result),
    )


@given(st.integers(2, 6), st.integers(), st.integers(0, 5))
def test_the_tracker_agrees_with_the_engine_at_every_move(players, seed, first):
    game, tracker = Game(players, seed, first=first % players), Tracker(players, first=first % players)
    for _ in play_randomly(game, Random(seed)):
        if game.moves:
            tracker.record(as_seen(game))
        assert_agrees(tracker, game)
    tracker.record(as_seen(game))
    assert_agrees(tracker, game)


def test_it_follows_bots_to_both_endings_and_through_a_lone_double():
    endings, noted = set(), set()
    for seed in range(120):
        game, rng = Game(2 + seed % 5, seed), Random(seed)
        tracker, bot = Tracker(game.players), (bots.closer, bots.Style(accuse=0.02), bots.sceptic)[seed % 3]
        while not game.result:
            conceding = "concede" in game.legal_moves() and seed % 2
            game.play("concede" if conceding else bot(game.view(game.turn), rng))
            tracker.record(move := as_seen(game))
            noted.add(move)
        assert_agrees(tracker, game)
        endings.add(game.result.reason)
    assert endings == {"points", "empty_hand"}
    assert {"play double", "concede", "accuse double shows bomb"} <= noted


ACCUSED = ("play ? as tomato", "accuse shows aubergine-10")


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ((*ACCUSED, "play ? as carrot"), "accuse shows aubergine-10", "copies"),
        (("play ? as tomato", "play reverse"), "accuse shows bomb", "face_up"),
        (("play ? as tomato",), "accuse shows tomato-1", "no_such_card"),
        (("play ? as tomato",), "accuse shows reverse", "never_hidden"),
        (("play ? as tomato",), "play ? as carrot", "claim_stands"),
        (("play ? as tomato",), "concede", "nothing_to_concede"),
        (("play ? as tomato",), "play double", "double_alone"),
        (("play choice as tomato",), "play double", "other_cards"),
        (("play reverse as tomato", "play reverse"), "play reverse", "spent"),
        ((), "accuse shows bomb as tomato", "opener_accuses"),
    ],
)
def test_the_impossible_is_questioned_and_can_be_overruled(before, move, reason):
    tracker = followed(*before)
    was = standing(tracker)
    with pytest.raises(IllegalMove, match=re.escape(move) + r": \w+") as raised:
        tracker.record(move)
    assert (raised.value.reason, standing(tracker)) == (reason, was)
    tracker.record(move, overrule=True)
    assert len(tracker.history) == len(before) + 1
    assert tracker.undo()
    assert standing(tracker) == was


def test_a_card_can_turn_up_again_once_a_bomb_has_moved_the_pile():
    tracker = followed(*ACCUSED, "play ? as carrot", "accuse shows bomb", "play ? as carrot")
    tracker.record("accuse shows aubergine-10")
    assert tracker.history[-1].count == 10


@pytest.mark.parametrize(
    "move",
    [
        "",
        "play",
        "accuse",
        "play tomato-7",
        "play ? as kale",
        "concede as tomato",
        "play ?",
        None,
        "x" * 10**6,
    ],
)
def test_what_cannot_be_followed_is_refused_even_when_overruled(move):
    tracker = Tracker()
    with pytest.raises(IllegalMove):
        tracker.record(move, overrule=True)
    assert not tracker.history


def test_notation_forgives_case_and_spaces():
    assert followed("  Play  \uff1f AS Tomato\n").claim == "tomato"


def test_a_correction_changes_what_it_names():
    tracker = followed("play ? as tomato")
    tracker.correct(turn=3, claim="Carrot", hand_sizes=[11, 11, 1, 12])
    assert (tracker.turn, tracker.claim, tracker.draw_size) == (3, "carrot", 54)
    tracker.record("accuse shows carrot-5")
    assert tracker.hand_sizes == [11, 11, 1, 17]
    for wrong in ({"turn": 4}, {"hand_sizes": [1]}, {"draw_size": 0}, {"colour": 1}, {"accusable": True}):
        with pytest.raises(ValueError, match=r"turn|hand_sizes|draw_size|correct|accusable"):
            tracker.correct(**wrong)
    assert tracker.hand_sizes == [11, 11, 1, 17]


def test_play_that_goes_on_overrules_a_count_that_says_it_is_over():
    tracker = followed("play choice as tomato")
    tracker.correct(hand_sizes=[0, 12, 12, 12])
    assert tracker.over
    tracker.record("play ?", overrule=True)
    assert (tracker.over, tracker.hand_sizes) == (False, [1, 11, 12, 12])


named = st.sampled_from(["", *(f" as {kind}" for kind in VEGETABLES)])
moves = st.one_of(
    st.tuples(st.sampled_from(["play ?"] * 4 + ["play choice", "play reverse", "play double"]), named),
    st.tuples(
        st.sampled_from(["accuse shows ", "accuse double shows "]), st.sampled_from(sorted(CARDS)), named
    ),
    st.just(["concede"]),
).map("".join)
sizes = st.integers(0, 30)
corrections = st.fixed_dictionaries(
    {},
    optional={
        "hand_sizes": st.lists(sizes, min_size=3, max_size=3),
        "draw_size": sizes,
        "discard_size": sizes,
        "turn": st.integers(0, 2),
        "claim": st.sampled_from([None, *VEGETABLES]),
        "accusable": st.booleans(),
        "reshuffled": st.booleans(),
    },
)


@given(st.lists(st.one_of(moves, moves, moves, corrections), min_size=20, max_size=60))
def test_a_messy_table_keeps_sane_counts_and_odds_and_undoes_to_the_deal(steps):
    tracker = Tracker(3)
    seen = [standing(tracker)]
    for step in steps:
        try:
            tracker.correct(**step) if isinstance(step, dict) else tracker.record(step, overrule=True)
        except ValueError:
            assert standing(tracker) == seen[-1]
            continue
        seen.append(standing(tracker))
        assert min(*tracker.hand_sizes, tracker.draw_size, tracker.discard_size) >= 0
        if tracker.accusable and not tracker.over:
            found = odds.belief(tracker.view())
            assert found.lie + found.truth + found.bomb == pytest.approx(1)
    for was in reversed(seen[:-1]):
        assert tracker.undo()
        assert standing(tracker) == was
    assert not tracker.undo()
    for was in seen[1:]:
        assert tracker.redo()
        assert standing(tracker) == was
    assert not tracker.redo()


def test_a_new_move_ends_what_could_be_redone():
    tracker = followed("play ? as tomato", "play ?")
    tracker.undo()
    tracker.record("play reverse")
    assert not tracker.redo()


@pytest.mark.parametrize("held", [[], ["aubergine-6", "aubergine-7", "cucumber-1"]])
def test_the_odds_of_a_first_card_are_those_of_counting_hands(held):
    """The opener names a card that they picked at random, so hands count by how many true cards they have."""
    true, unseen, bluff = 9 - len(held[:2]), 86 - len(held), Fraction(3, 10)
    weights = {n: n * comb(true, n) * comb(unseen - true, 8 - n) for n in range(1, 9)}
    untrue = bluff * Fraction(sum(w for n, w in weights.items() if n < 8), sum(weights.values()))
    found = odds.belief(followed("play ? as aubergine").view(held), bots.Style(bluff=0.3, bomb=0.1))
    assert (found.lie, found.bomb) == (untrue * Fraction(9, 10), untrue / 10)


def test_an_onlookers_odds_come_true_and_a_hand_brings_them_nearer_to_its_players():
    style, moments = bots.Style(), []
    for seed in range(24):
        game, tracker, rng = Game(4, seed), Tracker(4), Random(seed)
        while not game.result and len(game.moves) < 20:
            game.play(style(game.view(game.turn), rng))
            tracker.record(as_seen(game))
            if tracker.accusable:
                views = tracker.view(), tracker.view(game.hand(game.turn)), game.view(game.turn)
                lie = game.moves[-1].card.vegetable not in (None, tracker.claim)
                moments.append((lie, *(odds.belief(view).lie for view in views)))
    for high in (False, True):
        errors = [said - lie for lie, said, *_ in moments if (said > 0.5) == high]
        assert abs(sum(errors) / len(errors)) < 3 * (0.25 / len(errors)) ** 0.5
    without, with_hand = (sum(abs(moment[view] - moment[3]) for moment in moments) for view in (1, 2))
    assert with_hand < without


def test_a_hand_that_cannot_be_is_refused():
    tracker = followed(*ACCUSED, "play ? as tomato")
    for hand in (["aubergine-10"], ["tomato-9"] * 2, ["cucumber-1", "cucumber-2", "potato-2"] * 5):
        with pytest.raises(ValueError, match=r"copy|more cards"):
            tracker.view(hand)
