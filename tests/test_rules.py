import copy
import hashlib
import json
import pickle
import random
import subprocess
import sys
from collections import Counter
from xml.etree import ElementTree

import pytest

from flunkern_widgets import Card, Game, IllegalMove

from .helpers import DATA, DRAW_PILE, staged, vegetable_cards

CASES = json.loads((DATA / "rule_cases.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_rule_case(case):
    game = Game.from_position(case["position"])
    assert game.position() == case["position"]
    for move in case["moves"]:
        game.play(move)
    found = game.position() | game.view(None).to_dict() | {"legal": sorted(map(str, game.legal_moves()))}
    assert {key: found[key] for key in case["expect"]} == case["expect"]


@pytest.mark.parametrize("players", range(2, 7))
def test_the_deal(players):
    position = Game(players=players, seed=1).position()
    for hand in position["hands"]:
        assert len(hand) == 12
        assert sorted(card for card in hand if "-" not in card) == ["bomb", "choice", "double", "reverse"]
    cards = [
        Card(card) for pile in (*position["hands"], position["draw_pile"]) for card in pile if "-" in card
    ]
    assert sum(card.value for card in cards) == 406
    assert Counter(card.kind for card in cards) == {
        "aubergine": 9, "tomato": 11, "carrot": 13, "pepper": 15, "potato": 18, "cucumber": 20,
    }  # fmt: skip


def test_house_rules():
    game = Game(
        players=3, seed=2, first=2, hand_size=2, actions=["bomb"], deck={"tomato-5": 4, "carrot-4": 4}
    )
    assert (game.turn, game.view(0).hand_sizes, game.view(0).draw_size) == (2, (3, 3, 3), 2)
    assert set(game.hand(0)) - {"tomato-5", "carrot-4"} == {"bomb"}


def test_a_deck_deals_the_same_however_it_is_written():
    cards = ["tomato-5", "carrot-4", "tomato-5", "potato-2", "pepper-3"]
    games = [Game(2, 5, hand_size=2, deck=deck) for deck in (cards, cards[::-1], Counter(cards))]
    assert games[0].position() == games[1].position() == games[2].position()


def fingerprint(seed):
    game = Game(players=2 + seed % 5, seed=seed)
    chance = random.Random(seed).random
    while not game.result:
        legal = game.legal_moves()
        game.play("accuse" if "accuse" in legal and chance() < 0.4 else legal[int(chance() * len(legal))])
    end = game.position() | {"hands": [game.hand(seat) for seat in range(game.players)]}
    return hashlib.sha256(json.dumps(end).encode()).hexdigest()[:16], game.result.reason


def test_seeds_give_the_games_they_always_gave():
    frozen = json.loads((DATA / "seeds.json").read_text(encoding="utf-8"))
    assert {seed: list(fingerprint(int(seed))) for seed in frozen} == frozen
    assert "points" in {reason for _, reason in frozen.values()}, "the sample must cover the reshuffles"


def test_the_shuffle_is_fair():
    deck = ["tomato-5", "carrot-4", "potato-2", "pepper-3"]
    deals = Counter(str(Game(2, seed, hand_size=1, actions=[], deck=deck).position()) for seed in range(4800))
    chi_square = sum((count - 200) ** 2 / 200 for count in deals.values())
    assert len(deals) == 24
    assert chi_square < 49.7  # The 99.9% point with 23 degrees of freedom.


FOLLOWING = {"claim": "tomato", "accusable": True, "discard_pile": ["carrot-8"]}


@pytest.mark.parametrize(
    ("fields", "before", "move", "words"),
    [
        ({}, [], "play tomato-5", "must name a vegetable"),
        ({}, [], "accuse", "nobody to accuse"),
        ({}, [], "play carrot-8 as carrot", "not in your hand"),
        ({}, [], "play double as tomato", "goes with an accusation"),
        ({}, ["play reverse as tomato"], "accuse", "after a face-down card"),
        (FOLLOWING, [], "play tomato-5 as carrot", "already named"),
        (FOLLOWING, [], "play choice", "must name a vegetable"),
        (FOLLOWING, [], "concede", "last card"),
        (FOLLOWING, ["play tomato-5"], "accuse double", "no double"),
        (
            FOLLOWING,
            ["play tomato-5", "play potato-2"],
            "play choice as tomato",
            "only accuse or let it pass",
        ),
        (FOLLOWING, ["play tomato-5", "play potato-2", "concede"], "accuse", "over"),
        *(
            ({}, [], nonsense, "not a move")
            for nonsense in ("", "play", "play tomato-11", "x" * 10**6, None, 7)
        ),
    ],
    ids=lambda value: str(value)[:24],
)
def test_an_illegal_move_says_why_and_changes_nothing(fields, before, move, words):
    game = staged("tomato-5 choice reverse double", "potato-2", **fields)
    for earlier in before:
        game.play(earlier)
    untouched = game.position(), game.view(0), game.moves
    with pytest.raises(IllegalMove, match=words) as refusal:
        game.play(move)
    assert (game.position(), game.view(0), game.moves) == untouched
    assert len(str(pickle.loads(pickle.dumps(refusal.value)))) < 300


def test_notation_forgives_case_and_spaces():
    game = staged("tomato-5 bomb", "potato-2")
    game.play("  Play TOMATO-5\tas  carrot\n")
    assert game.moves == ("play tomato-5 as carrot",)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *(("players", value) for value in (1, 7, "4", 4.0, True, None)),
        *(("seed", value) for value in ("seven", 1.5)),
        *(("first", value) for value in (-1, 4)),
        *(("hand_size", value) for value in (0, 22, 10**9)),
        *(("actions", value) for value in (["joker"], "bomb", 3)),
        *(("deck", value) for value in ([], ["leek-3"], "tomato-5", {"tomato-5": -1}, {"tomato-5": 10**12})),
    ],
)
def test_an_impossible_option_names_its_field(field, value):
    with pytest.raises(ValueError, match=f"^{field}"):
        Game(**{field: value})


@pytest.mark.parametrize(
    ("field", "changes"),
    [
        ("hands", {"hands": [["bomb"]]}),
        ("hands", {"hands": [["bomb"], ["leek-1"]]}),
        ("hands", {"hands": [["bomb"], [], []]}),
        ("hands", {"hands": [[], ["bomb"]]}),
        ("hands", {"hands": [["bomb"], [], ["bomb"]], **FOLLOWING}),
        ("draw_pile", {"draw_pile": []}),
        ("draw_pile", {"draw_pile": None}),
        ("discard_pile", {"discard_pile": [3]}),
        ("turn", {"turn": 2}),
        ("direction", {"direction": 0}),
        ("claim", {"claim": "bomb"}),
        ("accusable", {"accusable": True, "discard_pile": ["bomb"]}),
        ("accusable", {**FOLLOWING, "discard_pile": []}),
        ("accusable", {**FOLLOWING, "discard_pile": ["reverse"]}),
        ("reshuffled", {"reshuffled": "no"}),
        ("drawpile", {"drawpile": []}),
    ],
)
def test_an_impossible_position_names_its_field(field, changes):
    with pytest.raises(ValueError, match=f"^{field}"):
        Game.from_position({"hands": [["bomb"], ["bomb"]], "draw_pile": DRAW_PILE, **changes})


def test_history_shows_each_seat_only_what_it_saw():
    game = staged("cucumber-2 tomato-5", "aubergine-6 bomb", "tomato-9")
    for move in ("play tomato-5 as tomato", "play bomb", "accuse"):
        game.play(move)
    seen = [vegetable_cards(game.view(seat).to_dict()["history"]) for seat in (0, 1, 2, None)]
    assert seen == [{"tomato-5"}, set(), {"tomato-5"}, set()]


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_plays_on_alone(duplicate):
    game = Game(seed=3)
    game.play(game.legal_moves()[0])
    twin = duplicate(game)
    twin.play("accuse")
    assert len(game.moves) == 1
    game.play("accuse")
    assert twin.view(1) == game.view(1)


def test_games_print_and_draw_without_showing_hidden_cards():
    game = staged("tomato-5 bomb tomato-5", "potato-2")
    assert str(game.hand(0)) == "2 x tomato-5, bomb"
    assert "> seat 0, 3 cards: 2 x tomato-5, bomb" in str(game.view(0))
    for thing, shown in [(game, set()), (game.view(1), {"potato-2"}), (game.hand(0), {"tomato-5"})]:
        assert ElementTree.fromstring(thing._repr_svg_()).tag.endswith("svg")
        assert vegetable_cards([thing._repr_svg_(), str(thing), repr(thing)]) == shown
    assert "Bomb" in Card("bomb")._repr_svg_()


def test_the_engine_loads_no_jupyter():
    script = "import sys, flunkern_widgets as f; f.Game(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"IPython", "ipywidgets", "anywidget", "traitlets", "tornado"} & set(loaded)
