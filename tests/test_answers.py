"""Answers as people type them."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from flunkern_widgets.lessons import Question

from .helpers import answer, screen, send

QUARTERS = """1/4|0.25|0,25|25 %|25%|1 in 4|2/8| 1 / 4 |.25|,25|0.2500|25,0 %|25|¼|1:4|1 out of 4
|one in four|±25%|1 of 4|1 su 4|uno su 4|1 von 4|25 Prozent|25 per cento|25 PERCENT|p = 0.25
|P(A) = 1/4|≈ 0,25|ca. 25 %|about 25%|0.25.|250 in 1,000|250 von 1.000|250 su 1 000|2.5/10
|20 cards of 80|25\u00a0%|25\u202f%|\uff12\uff15\uff05|1\u20444"""


def marked(exact, text, **options):
    return answer(Question("?", exact, **options), text)


@pytest.mark.parametrize("text", QUARTERS.replace("\n", "").split("|"))
def test_a_quarter_in_every_notation(text):
    assert marked(0.25, text)["status"] == "right"


@pytest.mark.parametrize(
    ("exact", "right", "wrong"),
    [
        (Fraction(9, 86), "0.105|10.5%|10,47 %|0.1|10%|1 in 10", "9/85|11%|0.11|1/6|0.106|1 in 9"),
        (Fraction(2, 3), "0.67|66.6%|66.7%|0,667|0.666…|67", "0.7|0.66|0.68|3/5"),
        (Fraction(8, 103), "7.8%|8%|0.078|1 in 13", "7%|0.1|1 in 12"),
        (Fraction(1, 125), "0.8%|0.008", "1%|0|8%|0.8"),
    ],
)
def test_sensible_rounding_and_no_more(exact, right, wrong):
    assert {marked(exact, text)["status"] for text in right.split("|")} == {"right"}
    assert {marked(exact, text)["status"] for text in wrong.split("|")} == {"open"}


@pytest.mark.parametrize(
    ("exact", "kind", "text"),
    [
        (Fraction(67, 9), "number", "7 4/9"),
        (Fraction(67, 9), "number", "7,44 Karten"),
        (Fraction(67, 9), "number", "7,444"),
        (-1.5, "number", "−1,5"),
        (-1.5, "number", "- 1½"),
        (-2.4, "number", "-2,40 €"),
        (2500, "count", "2,500"),
        (2500, "count", "2.500 Spiele"),
        (2500, "count", "2’500"),
    ],
)
def test_other_numbers(exact, kind, text):
    assert marked(exact, text, kind=kind)["status"] == "right"


@given(st.fractions(0, 1, max_denominator=10**6).filter(bool), st.sampled_from(".,"))
def test_what_a_calculator_shows_is_right_and_a_tenth_more_is_not(exact, point):
    def typed(value):
        return f"{float(value):.12f}".replace(".", point)

    assert marked(exact, typed(exact))["status"] == "right"
    assert marked(exact, typed(exact * Fraction(11, 10)))["status"] == "open"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "1/2*1/2",
        "0.5**2",
        "0.5²",
        "1-0.75",
        "1/0",
        "1e999999",
        "nan",
        "0,2,5",
        "__import__('os')",
        "9" * 10**6,
    ],
    ids=lambda text: text[:20],
)
def test_what_is_no_number_is_explained_and_costs_no_try(text):
    quiz = marked(0.25, text)
    assert (quiz["status"], quiz["tries"]) == ("open", [])
    assert quiz["says"]["en"].startswith(("I can’t read", "That is too long"))


@given(st.text(max_size=70) | st.text("0123456789 .,/%-:in½", max_size=20))
def test_any_text_gets_a_reply(text):
    quiz = marked(Fraction(9, 86), text)
    assert quiz["status"] == "right" or quiz["says"]


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("1/6", "Count cards"),
        ("16,7 %", "Count cards"),
        ("77/86", "opposite"),
        ("0.106", "close"),
        ("0.5", "Look"),
    ],
)
def test_a_wrong_answer_gets_the_hint_for_its_mistake(text, hint):
    quiz = marked(Fraction(9, 86), text, mistakes={1 / 6: "Count cards"}, hint="Look again")
    assert hint in quiz["says"]["en"]


def test_the_solution_stays_in_python_until_it_is_earned():
    question = Question("?", Fraction(13, 86), why="Thirteen fit.", mistakes={0.5: "Not half."})
    send(question, "solution", name="1")
    answer(question, "0.9")
    answer(question, "0.9")
    send(question, "solution", name="1")
    assert not any(part in str(screen(question)) for part in ("13", "15.1", "Thirteen", "Not half"))
    answer(question, "0.8")
    quiz = send(question, "solution", name="1")["quiz"]
    assert quiz["solution"] == {"en": "13/86 ≈ 15.1%", "it": "13/86 ≈ 15,1%", "de": "13/86 ≈ 15,1\u00a0%"}
    assert not question.solved


def test_a_choice_and_a_text_for_each_language():
    question = Question(
        {"de": "Wer?", "en": "Who?"}, 1, options=["Basil", "Chili"], mistakes={0: "Too nice."}
    )
    assert screen(question)["quiz"]["ask"] == {"en": "Who?", "de": "Wer?", "it": "Wer?"}
    assert answer(question, "7")["tries"] == []
    assert answer(question, "0")["says"]["en"] == "Too nice."
    answer(question, "1")
    assert question.solved
