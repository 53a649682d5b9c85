from collections import Counter

import pytest

from flunkern_widgets import Game, Tutorial
from flunkern_widgets.engine import Move
from flunkern_widgets.play.chapters import our_chapters
from flunkern_widgets.play.hints import hint

from .helpers import DRAW_PILE, screen, send, vegetable_cards

POSITION = {"hands": [["cucumber-2", "tomato-5"], ["carrot-8", "double"]], "draw_pile": DRAW_PILE}


def scene(*steps, **fields):
    return {"position": POSITION, "steps": list(steps), **fields}


def test_the_answers_to_our_questions_worked_out_by_hand():
    found = {
        (chapter.id, number): [(option.seat, option.cards) for option in step.options if not option.wrong]
        for chapter in our_chapters()
        for number, step in enumerate(chapter.steps)
        if step.ask
    }
    assert found == {
        ("goal", 1): [(2, None)],
        ("lying", 2): [(0, 4)],
        ("accusing", 2): [(0, 4)],
        ("opening", 1): [(1, None)],
        ("opening", 2): [(1, None)],
        ("bomb", 1): [(1, 7)],
        ("reverse", 1): [(0, None)],
        ("double", 2): [(1, 8)],
        ("double-bomb", 1): [(1, 5)],
        ("last-card", 2): [(0, None)],
        ("reshuffle", 0): [(2, 5)],
        ("points", 1): [(0, None)],
    }


def test_a_wrong_move_or_answer_gets_its_reason_and_another_try():
    tutorial = Tutorial(
        scene(
            {"say": "Lie.", "move": "play cucumber-2 as tomato"},
            {"say": "Who draws?", "ask": "penalty", "move": "accuse double"},
            "{taker} drew {penalty}.",
        )
    )
    before = screen(tutorial)
    assert not before["hint"]
    for move, reason in [
        ("accuse", "illegal.opener_accuses"),
        ("play tomato-5 as tomato", "why.other_move"),
        ("play cucumber-2 as carrot", "why.other_claim"),
    ]:
        after = send(tutorial, "move", move=move)
        assert (after["notice"]["key"], after["scene"]) == (reason, before["scene"])
        assert after["hint"] == "play cucumber-2 as tomato"
    assert send(tutorial, "next")["notice"]["key"] == "tutorial.try_first"
    options = send(tutorial, "move", move="play cucumber-2 as tomato")["options"]
    assert [(option["seat"], option["cards"]) for option in options] == [(0, 2), (0, 4), (1, 2), (1, 4)]
    assert send(tutorial, "answer", option=3)["notice"]["key"] == "why.lie"
    assert send(tutorial, "answer", option=0)["notice"]["key"] == "why.doubled"
    assert send(tutorial, "answer", option=1)["facts"] == {"taker": {"seats": [0]}, "penalty": {"cards": 4}}
    assert "carrot-8" not in vegetable_cards(screen(tutorial))


def test_show_me_and_back_walk_the_same_steps():
    tutorial, seen = Tutorial(show_me=True), {}
    while True:
        now = screen(tutorial)
        if now["waits_for"] != "bot":
            seen[tutorial.chapter, tutorial.step] = now["scene"]
            if now["at_end"]:
                break
        send(tutorial, "next")
    assert len(seen) == sum(len(chapter.steps) for chapter in our_chapters())
    for place in reversed(seen):
        assert ((tutorial.chapter, tutorial.step), screen(tutorial)["scene"]) == (place, seen[place])
        tutorial.back()


def test_the_closing_game_has_a_legal_hint_for_every_turn():
    tutorial = Tutorial(chapter="game")
    now = send(tutorial, "practise")
    assert now["scene"]["hand_sizes"] == [8, 8, 8]
    while now["waits_for"]:
        assert now["waits_for"] == "bot" or now["hint"]["move"] in now["scene"]["legal_moves"]
        now = send(tutorial, "move", move=now["hint"]["move"]) if now["hint"] else send(tutorial, "step")
    assert now["scene"]["result"]


def test_a_hint_marks_the_card_that_its_words_describe():
    seen = set()
    for seed in range(20):
        game = Game(3, seed=seed, hand_size=4)
        while not game.result:
            view = game.view(game.turn)
            advice = hint(view)
            move, vegetables = Move(advice["move"]), [card for card in view.hand if card.vegetable]
            true = [card.value for card in vegetables if card.kind == (move.claim or view.claim)]
            match advice["key"]:
                case "hint.open":
                    assert len(true) == max(Counter(card.kind for card in vegetables).values())
                    assert (view.claim, move.card.kind, move.card.value) == (None, move.claim, max(true))
                case "hint.truth":
                    assert (move.card.kind, move.card.value) == (view.claim, max(true))
                case "hint.lie":
                    assert (true, move.card.value) == ([], min(card.value for card in vegetables))
                case "hint.finish":
                    assert not vegetables
            seen.add(advice["key"])
            game.play(move)
    assert seen >= {"hint.open", "hint.truth", "hint.lie", "hint.finish"}


def test_a_scene_can_speak_several_languages_from_another_seat():
    step = {"play": "play tomato-5 as carrot", "say": {"de": "Los!", "it": "Via!"}, "move": "accuse"}
    now = screen(Tutorial(scene(step, seat=1, names=["Ada", "Ben"])))
    assert now["say"] == {"en": "Los!", "de": "Los!", "it": "Via!"}
    assert (now["scene"]["hand"], now["chapters"][0]["steps"]) == (["carrot-8", "double"], 2)


@pytest.mark.parametrize(
    ("chapters", "cause"),
    [
        ([], "^chapters"),
        ({"steps": ["Hello"]}, "chapter 1: position"),
        (scene(), "chapter 1: steps"),
        (scene("Hello", {"say": "x", "move": "accuse"}), "step 2: accuse: .*nobody to accuse"),
        (scene({"caption": "x"}), "step 1: caption: not a field"),
        (scene("{taker}"), "step 1: say: {taker} is not known"),
        (scene({"say": "x", "point": "sky"}), "step 1: point"),
        (scene({"say": "x", "ask": "turn"}), "needs the move"),
        (scene({"say": "x", "ask": "penalty", "move": "play tomato-5 as tomato"}), "about an accusation"),
        (scene({"play": "play tomato-5 as tomato", "say": "x", "move": "accuse"}), "turn of seat 1"),
        ([scene("x", id="a"), scene("y", id="a")], "^id"),
    ],
)
def test_a_mistake_in_a_scene_is_named_with_its_place(chapters, cause):
    with pytest.raises(ValueError, match=cause):
        Tutorial(chapters)
