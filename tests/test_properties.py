import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from flunkern_widgets import Game, IllegalMove
from flunkern_widgets.engine.moves import MOVES

from .helpers import play_randomly

games = st.builds(
    Game,
    players=st.integers(2, 6),
    seed=st.integers(),
    hand_size=st.integers(1, 12),
    actions=st.sets(st.sampled_from(["bomb", "choice", "reverse", "double"])),
)
chance = st.integers().map(random.Random)


def all_cards(position):
    piles = (*position["hands"], position["draw_pile"], position["discard_pile"])
    return Counter(card for pile in piles for card in pile)


@given(games, chance)
def test_cards_are_conserved_and_counted_rightly(game, rng):
    dealt = all_cards(game.position())

    def check():
        position, view = game.position(), game.view(None)
        assert all_cards(position) == dealt
        assert view.hand_sizes == tuple(map(len, position["hands"]))
        assert (view.draw_size, view.discard_size) == (
            len(position["draw_pile"]),
            len(position["discard_pile"]),
        )

    for _ in play_randomly(game, rng):
        check()
    check()


@given(games, chance)
def test_a_running_game_has_a_move_and_refuses_all_others(game, rng):
    for _ in play_randomly(game, rng):
        legal = game.legal_moves()
        assert legal
        assert len(set(legal)) == len(legal)
        if rng.random() < 0.05:
            for move in set(MOVES) - set(legal):
                with pytest.raises(IllegalMove):
                    game.play(move)
    assert bool(game.result) != bool(game.legal_moves())


@given(games, chance)
def test_a_position_and_the_seed_continue_the_game(game, rng):
    list(play_randomly(game, rng, rng.randrange(80)))
    twin, played = Game.from_position(game.position(), game.seed), len(game.moves)
    list(play_randomly(game, rng))
    for move in game.moves[played:]:
        twin.play(move)
    assert (twin.position(), twin.result) == (game.position(), game.result)


@given(games, chance)
def test_cards_that_a_seat_never_saw_do_not_change_its_view(game, rng):
    """Plays the same game with the unseen vegetables swapped for others, and compares whole views."""
    seat, start = rng.randrange(game.players), game.position()
    game = Game.from_position(start, game.seed)
    list(play_randomly(game, rng, rng.randrange(60)))
    view = game.view(seat)
    seen = set(start["hands"][seat])
    for event in view.history:
        seen |= {getattr(event, "card", None), *(getattr(event, "taken", None) or ())}
    unseen = sorted(card for card in all_cards(start) if "-" in card and card not in seen)
    swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))

    def swapped(words):
        return [swap.get(word, word) for word in words]

    hidden = {"hands": [swapped(hand) for hand in start["hands"]], "draw_pile": swapped(start["draw_pile"])}
    twin = Game.from_position(start | hidden, game.seed)
    for move in game.moves:
        twin.play(" ".join(swapped(move.split())))
    # At the end everyone's points are counted openly.
    assert twin.view(seat)._replace(result=None) == view._replace(result=None)
    assert game.result or twin.view(seat).to_dict() == view.to_dict()
