"""Numbers and lists as a notebook's user has them: floats, NumPy's, generators."""

import json
import re
from fractions import Fraction
from itertools import repeat

import numpy as np
import pytest
from scipy import stats

from flunkern_widgets import Companion, Game, Table, Tracker, bots, odds, simulate
from flunkern_widgets.lessons import Lesson, Question

from .helpers import screen


@pytest.mark.parametrize(
    "success",
    [1 / 3, 10 / 86, 0.123456789012345, 1e-30, 0, 1, np.float32(0.3), Fraction(np.int64(1), np.int64(6))],
)
def test_a_long_binomial_agrees_with_scipy_and_can_be_printed(success):
    found, expected = odds.binomial(1000, success), stats.binom(1000, float(str(float(success))))
    bound = round(1000 * float(success))
    ours = [found.mean(), found.variance(), found.at_least(bound), found[bound]]
    assert ours == pytest.approx(
        [expected.mean(), expected.var(), expected.sf(bound - 1), expected.pmf(bound)], 1e-5
    )
    for value in ours:
        assert float(Fraction(f"{value}".lstrip("≈"))) == pytest.approx(value)
        assert re.match(r"<?Fraction", repr(value))
    assert repr(found).startswith("<Distribution from")


def test_a_float_stands_for_the_fraction_that_it_was_made_from():
    assert odds.binomial(300, 10 / 86) == odds.binomial(300, Fraction(5, 43))
    exact = odds.penalty("tomato", lie=Fraction(5, 6), bomb=Fraction(1, 6))
    assert odds.penalty("tomato", lie=5 / 6, bomb=1 / 6) == exact
    assert odds.penalty("tomato", lie=5 / 6, bomb=1 - 5 / 6) == exact
    assert odds.binomial(1, 0.1234567)[1] == Fraction(1234567, 10**7)
    assert odds.Distribution({np.int64(2**62): 0.1, 0: 0.3}).variance() == Fraction(3, 16) * 2**124
    with pytest.raises(ValueError, match="more than 1"):
        odds.penalty("tomato", lie=0.8334, bomb=0.1667)


@pytest.mark.parametrize("bad", [float("nan"), float("inf"), -0.1, 1.01, True, "0.5", None, [0.5], 1j])
def test_what_is_no_probability_is_refused_by_name(bad):
    with pytest.raises(ValueError, match="success: expected a probability"):
        odds.binomial(3, bad)


def test_options_that_can_be_read_only_once_hold_for_every_game():
    def played(cast, **options):
        return str(simulate(cast, games=20, workers=1, **options))

    cast, deck = [bots.closer, bots.sceptic], ["tomato-5", "carrot-4"] * 20
    once = played(iter(cast), actions=iter(["bomb"]), deck=iter(deck))
    assert once == played(cast, actions=["bomb"], deck=deck) != played(cast, actions=[], deck=deck)


@pytest.mark.parametrize("actions", [["bomb", "bomb"], ["bomb", " Bomb"], repeat("bomb")])
def test_an_action_card_cannot_be_dealt_twice(actions):
    with pytest.raises(ValueError, match="each at most once"):
        Game(actions=actions)


def test_numpys_numbers_and_arrays_come_out_as_plain_ones():
    one, three = np.int64(1), np.int64(3)
    game = Game(three, np.int64(7), first=one)
    for seat in np.arange(3):
        assert json.dumps(game.view(seat).to_dict()) == json.dumps(
            Game(3, 7, first=1).view(int(seat)).to_dict()
        )
    assert game.record(np.array(["Ada", "Ben", "Cy"])).dumps() == game.record(["Ada", "Ben", "Cy"]).dumps()
    tracker = Tracker(three)
    tracker.correct(hand_sizes=np.array([4, 5, 6]), direction=-one, reshuffled=np.True_)
    assert Tracker.from_dict(json.loads(json.dumps(tracker.to_dict()))).hand_sizes == [4, 5, 6]
    companion = Companion(np.array(["Ada", "Ben"]))
    companion.score(np.array([0, 12]))
    assert json.dumps(companion.totals) == '{"Ada": 0, "Ben": 12}'
    assert screen(Table(players=iter(["Ada", bots.honest]), seed=one)) == screen(
        Table(players=["Ada", bots.honest], seed=1)
    )
    assert repr(Lesson(three, seed=one)) == repr(Lesson(3, seed=1))
    assert Question("?", np.float64(1 / 3)).mark("1/3") == "right"
    assert bots.Style(np.float32(0.25), Fraction(one, three)) == bots.Style(0.25, Fraction(1, 3))
