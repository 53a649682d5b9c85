import pytest
from ipywidgets import Dropdown, VBox, link

from flunkern_widgets import Hand, Pile, Reveal, Table

from .helpers import screen, send, vegetable_cards


def test_a_hand_can_be_linked_and_observed():
    cards = ["tomato-5", "bomb"]
    hand, menu, seen = Hand(cards), Dropdown(options=cards, value=None), []
    link((hand, "value"), (menu, "value"))
    hand.observe(lambda change: seen.append(change.new), "value")
    send(hand, "choose", card="bomb")
    assert menu.value == "bomb"
    menu.value = "tomato-5"
    send(hand, "choose", card="carrot-4")
    hand.cards = ["bomb"]
    assert seen == ["bomb", "tomato-5", None]


@pytest.mark.parametrize(
    "hiding",
    [
        lambda: Hand(["tomato-5"], face_up=False),
        lambda: Pile(["carrot-4", "tomato-5"], "tomato"),
        lambda: Reveal("tomato-5", "carrot", revealed=False),
    ],
)
def test_face_down_cards_stay_in_python(hiding):
    widget = hiding()
    widget.set_state({"face_up": True, "revealed": True})
    assert not vegetable_cards([screen(widget), repr(widget)])
    assert not {"cards", "card", "verdict", "count"} & set(widget.get_state())


def test_a_pile_shows_only_its_top_card():
    pile = Pile(["carrot-4"], face_up=True)
    pile.lay("tomato-5")
    assert screen(pile) == {"size": 2, "top": "tomato-5", "claim": None}


@pytest.mark.parametrize(
    ("card", "traits", "outcome"),
    [
        ("cucumber-2", {}, ("lie", 2)),
        ("tomato-7", {"double": True}, ("truth", 14)),
        ("bomb", {"pile_size": 9}, ("bomb", 9)),
        ("bomb", {"pile_size": 9, "double": True}, ("bomb", 10)),
    ],
)
def test_a_reveal_works_out_the_penalty(card, traits, outcome):
    reveal = Reveal(card, "tomato", **traits)
    assert (reveal.verdict, reveal.count) == outcome
    assert screen(reveal)["outcome"]["count"] == outcome[1]


def test_a_reveal_follows_its_claim():
    reveal = Reveal("cucumber-2", "tomato")
    reveal.claim = "cucumber"
    assert screen(reveal)["outcome"]["verdict"] == reveal.verdict == "truth"


@pytest.mark.parametrize(
    ("field", "make"),
    [
        ("cards", lambda: Hand(["leek-3"])),
        ("cards", lambda: Hand("tomato-5")),
        ("value", lambda: Hand(["bomb"], value="choice")),
        ("lang", lambda: Hand([], lang="xx")),
        ("claim", lambda: Pile([], "leek")),
        ("card", lambda: Reveal("reverse", "tomato")),
        ("pile_size", lambda: Reveal("bomb", "tomato", pile_size=0)),
        ("players", lambda: Table(players=9)),
        ("players", lambda: Table(players=["Ada"])),
        ("game", lambda: Table(4)),
        ("speed", lambda: Table(speed="warp")),
    ],
)
def test_a_bad_argument_is_named(field, make):
    with pytest.raises(ValueError, match=f"^{field}"):
        make()


def test_a_misspelt_argument_is_refused():
    with pytest.raises(TypeError, match="plyers"):
        Table(plyers=3)


def test_reprs_are_stable():
    box = VBox([Hand(["bomb"]), Pile(["bomb"]), Reveal("bomb", "tomato"), Table(), Table(players=2)])
    assert [repr(child) for child in box.children] == [
        "Hand(bomb)",
        "Pile(1 card, claim=None)",
        "Reveal(bomb claimed as tomato: bomb, 1 to take)",
        "Table(set-up)",
        "Table(2 players. Seat 0 to open)",
    ]
