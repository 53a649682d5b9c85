import asyncio
import threading
from collections import Counter
from fractions import Fraction
from math import comb
from random import Random

import pytest
from scipy import stats

from flunkern_widgets import Record
from flunkern_widgets.bots.reasons import CAST
from flunkern_widgets.course.syllabus import SCRIPTS
from flunkern_widgets.engine.cards import DECK, Card
from flunkern_widgets.lessons import Lesson
from flunkern_widgets.live import export
from flunkern_widgets.live.activities import base, seated
from flunkern_widgets.live.activities.position import staged

from ..helpers import ask, vegetable_cards
from .inside import Class, choose, play_out, until

GUESS = SCRIPTS[3].question("guess", 1).to_dict()


def tops(result):
    return [int(column["top"]["en"]) for column in result["chart"]["columns"]]


def figures(result):
    return {figure["name"]: figure["shown"]["en"] for figure in result["figures"]}


async def test_answers_and_the_exact_value_stay_hidden_until_the_reveal(path):
    teacher = Class(path)
    phones = teacher.phones(4)
    teacher.start("ask", question=GUESS)
    for phone, text in zip(phones, ["12 %", "0,35", "35", "150%"], strict=True):
        phone.act(text=text)
    assert phones[3].notice == "class.unread"
    state = phones[0].session.state
    phones[0].act(text="1/4").act(text="90%", state=state)
    assert [student["done"] for student in teacher.screen["students"]] == [True, True, True, False]
    assert (teacher.activity["answered"], teacher.activity["result"]) == (3, None)
    teacher.steer(showing="answers")
    assert tops(teacher.activity["result"]) == [0, 0, 0, 0, 0, 1, 0, 2, 0, 0]
    assert "39.7" not in f"{teacher.screen} {phones[0].screen}"
    assert "35" not in str(phones[0].activity)
    assert phones[3].act(text="40").notice == "class.too_late"
    teacher.steer(showing="all")
    result = teacher.activity["result"]
    assert [column["name"]["en"] for column in result["chart"]["columns"]][7:] == [
        "35–40",
        "40–45",
        "≥\xa045",
    ]
    assert result["chart"]["levels"][0]["at"] / 2 == pytest.approx(stats.hypergeom.pmf(0, 86, 9, 8))
    assert (figures(result), result["median"]) == ({"median": "35%"}, "7/20")
    assert "39.7" in phones[0].activity["question"]["solution"]["en"]
    assert [row["answer"] for row in teacher.rows("answers")] == ["0.25", "0.35", "0.35"]


async def test_a_show_of_hands_needs_no_phone(path):
    teacher = Class(path).start("ask", question=GUESS)
    assert [label["en"] for label in teacher.activity["hand_labels"]][:2] == ["0–20%", "20–40%"]
    teacher.steer(hands=[9, 4, 1, 0, 2]).start("draw").start("ask", question=GUESS).steer(showing="all")
    assert tops(teacher.activity["result"]) == [9, 4, 1, 0, 2]
    assert [(row["hands"], row["range_to"]) for row in teacher.rows("answers")][:2] == [
        ("9", "0.2"),
        ("4", "0.4"),
    ]


async def test_a_show_of_hands_is_read_as_it_was_typed(path):
    teacher = Class(path).start("ask", question=GUESS).steer(hands=["3+4", " 12 ", "", "\uff12", "2 x 4"])
    for typed in ("1.5", "1,5", "-1", "3 4", "1.000", "50%", "many", "9^9^9", "9999"):
        teacher.steer(hands=[typed, "", "", "", ""])
        assert f"“{typed}” is not a number of hands" in teacher.screen["notice"]["values"]["says"]["en"]
        assert teacher.activity["hands"] == [7, 12, 0, 2, 8]


async def test_phones_are_marked_as_a_lesson_marks(path):
    teacher = Class(path)
    phones = teacher.phones(4)
    teacher.start("ask", question=SCRIPTS[5].question("screening", 1).to_dict())
    for phone, text in zip(phones, ["92,24%", "95/(95+8)", "0.99^999", "95:8"], strict=True):
        phone.act(text=text, lang="en")
    assert phones[3].notice == "class.unread"
    teacher.steer(showing="all")
    assert [phone.activity["right"] for phone in phones] == [True, True, False, None]


@pytest.mark.parametrize("lesson", SCRIPTS)
async def test_every_question_of_a_lesson_can_be_asked_and_lands_on_its_exact_value(path, lesson):
    teacher = Class(path)
    ada = teacher.phone("Ada")
    for name in SCRIPTS[lesson].named("guess", "worked", "exercise", "away"):
        question = SCRIPTS[lesson].question(name, 1)
        teacher.start("ask", question=question.to_dict())
        ada.act(text=f"{float(question.answer):.8f}".rstrip("0").rstrip("."))
        result = teacher.steer(showing="all").activity["result"]
        assert ada.activity["right"] is (None if question.guess else True)
        assert ada.activity["question"]["solution"] == question.solution
        own, chart = tops(result).index(1), result["chart"]
        if question.kind == "choice":
            assert chart["columns"][own]["look"] == "good"
        else:
            assert own <= round(10 * chart["levels"][0]["at"], 6) <= own + 1


def test_a_step_that_is_still_closed_shares_no_question():
    lesson = Lesson(3)
    shared = [ask(step, "share") for step in (lesson.predict(), lesson.check())]
    assert [question and question["guess"] for question in shared] == [True, None]


def test_a_staged_position_has_the_odds_of_counting_hands():
    answers = set()
    for seed in range(12):
        position, rng = staged(Random(seed)), Random(seed)
        opened, top, hand = (group["cards"] for group in position["question"]["scene"]["groups"])
        claim, bluff = opened[0].kind, Fraction(position["bluff"])
        unseen = list((Counter(DECK) - Counter([*opened, *hand])).elements())
        true = sum(card.kind == claim for card in unseen)
        none, only = (Fraction(comb(n, 8), comb(78, 8)) for n in (78 - true, true))
        assert (top, Fraction(position["lie"])) == ([None], none + bluff * (1 - none - only))

        stakes = []
        for _ in range(4000):
            his = rng.sample(unseen, 8)
            honest, false = (
                [card for card in his if (card.kind == claim) is wanted] for wanted in (True, False)
            )
            if honest and (not false or rng.random() >= bluff):
                stakes.append(rng.choice(honest).value)
            else:
                cheapest = max(false, key=DECK.index).kind
                stakes.append(-rng.choice([card for card in false if card.kind == cheapest]).value)
        assert abs(stats.tmean(stakes) - Fraction(position["cards"])) < 4 * stats.sem(stakes)
        answers.add(position["question"]["answer"])
        assert position["question"]["answer"] == str(int(Fraction(position["cards"]) > 0))
    assert answers == {"0", "1"}


async def test_hands_pile_up_on_the_hypergeometric_distribution(path):
    teacher = Class(path)
    phones = teacher.phones(3)
    teacher.start("draw", vegetable="cucumber")
    state = phones[0].session.state
    phones[0].act(state=state).act(state=state).act()
    teacher.steer(allowed=2)
    phones.append(teacher.phone("Late"))
    for phone in phones:
        phone.act().act()
    dealt = [row["cards"].count("cucumber") for row in teacher.rows("draws")]
    result = teacher.activity["result"]
    assert (len(dealt), dealt[:2]) == (8, phones[0].activity["counts"])
    assert tops(result) == [dealt.count(n) for n in range(len(tops(result)))]
    chances = [float(row[2]["en"].strip("<\xa0%")) for row in result["table"]["rows"]]
    assert chances == pytest.approx(100 * stats.hypergeom.pmf(range(len(chances)), 86, 20, 8), abs=0.1)


async def test_a_pause_holds_phones_and_bots_and_an_activity_can_be_taken_up_again(path):
    teacher = Class(path)
    ada = teacher.phone("Ada")
    teacher.start("tables")
    ada.act(move=ada.activity["scene"]["legal_moves"][0])
    teacher.status("paused")
    await asyncio.sleep(0.05)
    assert ada.act(move="accuse").activity["state"] == 1
    teacher.start("draw").send("start", kind="draw", after=1)
    assert len(teacher.screen["activities"]) == 2
    teacher.send("turn_to", number=1).status("running")
    await until(lambda: ada.activity["state"] > 1)
    assert teacher.status("ended").status("running").activity["status"] == "ended"


async def test_the_duel_counts_students_only_and_keeps_unturned_cards_secret(path):
    teacher, rng = Class(path), Random(1)
    phones = teacher.phones(5)
    assert "25" not in str(teacher.start("duel", rounds=12).activity["result"]["figures"])
    while not all(phone.activity["over"] for phone in phones):
        for phone in phones:
            now = phone.activity
            assert now["drawing"] or not now["card"]
            assert all(last["own"] or last["outcome"] == "accuse" or not last["card"] for last in now["last"])
            if move := choose(now, rng):
                phone.act(move=move)
        await asyncio.sleep(0)
    decisions = teacher.rows("duel")
    for row in decisions:
        value = int(row["value"]) * (1 if row["true"] == "1" else -1)
        assert row["role"] == "draws" or -int(row["points"]) == 1 + value * (row["choice"] == "accuse")
    own = [row for row in decisions if row["student"]]
    for phone in phones:
        mine = [int(row["points"]) for row in own if row["nickname"] == phone.screen["me"]["name"]]
        assert phone.activity["score"] == sum(mine)
    result = teacher.activity["result"]
    for column in result["chart"]["columns"][:-1]:
        had = [r for r in own if (r["role"], r["true"], r["value"]) == ("draws", "0", column["name"]["en"])]
        assert column["top"] == f"{sum(row['choice'] == 'lay' for row in had)}/{len(had)}"
    assert [column["outlined"] for column in result["chart"]["columns"]] == [1, 1, 1, 0.2292, *[0] * 6, 1]
    answers, rate = [row["choice"] for row in own if row["role"] == "answers"], result["figures"][0]["rate"]
    assert (rate["hits"], rate["trials"], rate["mark"]) == (answers.count("accuse"), len(answers), 0.25)


async def test_a_duels_latecomer_inherits_no_points_and_the_equilibrium_stays(path):
    teacher, rng = Class(path), Random(1)
    ada = teacher.phone("Ada")
    teacher.start("duel", rounds=4)
    ada.act(move="lay")
    await until(lambda: ada.activity["round"] >= 1)
    late = teacher.phone("Late")
    assert [late.activity[fact] for fact in ("score", "round", "last")] == [0, 0, []]
    later = teacher.phone("Later")
    assert (later.activity["other"]["name"], teacher.activity["told"]) == ("Late", False)
    await play_out([ada, late, later], rng)
    assert teacher.phone("Last").activity["round"] == 0
    assert teacher.activity["told"]
    teacher.registry.close()
    assert Class(path, teacher.code).activity["told"]


async def test_a_duellist_is_not_told_that_they_made_a_stand_ins_move(path):
    teacher = Class(path)
    phones = teacher.phones(2)
    teacher.start("duel")
    drawer, other = sorted(phones, key=lambda phone: not phone.activity["drawing"])
    drawer.act(move="lay")
    teacher.steer(nudge=0, at=1)
    await until(lambda: other.activity["last"])
    assert [phone.activity["last"][0]["stood_in"] for phone in (drawer, other)] == [False, True]
    other.act(move="keep")
    assert [phone.activity["last"][0]["stood_in"] for phone in (drawer, other)] == [False, False]


@pytest.mark.parametrize(("students", "size", "humans"), [(1, 3, [1]), (7, 3, [3, 2, 2]), (30, 6, [6] * 5)])
async def test_students_are_spread_evenly_and_bots_fill_up(path, students, size, humans):
    teacher = Class(path)
    teacher.phones(students)
    tables = teacher.start("tables", size=size).activity["tables"]
    assert [sum("bot" not in person for person in table["people"]) for table in tables] == humans
    assert {len(table["people"]) for table in tables} == {size}


async def test_a_latecomer_takes_a_bots_seat_and_a_removed_student_leaves_it_to_one(path):
    teacher = Class(path)
    teacher.phones(2)
    teacher.start("tables", size=3)
    assert [teacher.phone(name).activity["table"] for name in ("Late", "Later")] == [0, 1]
    teacher.send("remove", student=1)
    assert sum("bot" in person for person in teacher.activity["tables"][0]["people"]) == 1


async def test_nobody_moves_for_another_seat_and_a_move_counts_once(path):
    teacher = Class(path)
    phones = teacher.phones(3)
    teacher.start("tables", size=3)
    first, second, _ = sorted(phones, key=lambda phone: phone.activity["scene"]["viewer"])
    second.act(move="play bomb as tomato", seat=0, by=first.screen["me"]["number"])
    assert second.notice == "notice.not_your_turn"
    assert first.act(move="accuse").notice == "illegal.opener_accuses"
    for kind in ("steer", "status", "remove", "create", "delete"):
        assert (
            second.send(kind, activity=1, status="ended", student=1, code=teacher.code).notice
            == "notice.malformed"
        )
    state = first.session.state
    first.act(move="play reverse as tomato", state=state).act(move="play bomb as tomato", state=state)
    assert (first.notice, teacher.activity["tables"][0]["hand_sizes"]) == (None, [11, 12, 12])


async def test_a_bot_stands_in_until_its_student_returns(path, monkeypatch):
    teacher = Class(path)
    phones = teacher.phones(3)
    teacher.start("tables", size=3)
    first, second, third = sorted(phones, key=lambda phone: phone.activity["scene"]["viewer"])
    name = first.screen["me"]["name"]
    monkeypatch.setattr(seated, "GRACE", 0.2)
    first.session.leave()
    await asyncio.sleep(0.05)
    assert (second.activity["people"][0]["away"], second.activity["state"]) == (True, 0)
    await until(lambda: second.activity["state"] == 1)
    back = teacher.phone(token=name)
    assert back.activity["stood_in"] == 1
    second.act(move="play bomb")
    third.act(move="play bomb")
    await asyncio.sleep(0.3)
    assert (back.activity["state"], len(back.activity["scene"]["hand"])) == (3, 11)
    for phone in (back, second, third):
        phone.session.leave()
    await asyncio.sleep(0.3)
    assert teacher.activity["tables"][0]["moves"] == 3
    teacher.steer(nudge=0, at=3)
    await until(lambda: teacher.activity["tables"][0]["moves"] == 4)
    teacher.status("ended")
    assert [bool(row["student"]) for row in teacher.rows("moves")] == [False, True, True, False]


async def test_a_thinking_bot_blocks_nobody(path, monkeypatch):
    thinking, may_go_on = threading.Event(), threading.Event()

    def slow(view, _rng):
        thinking.set()
        assert may_go_on.wait(20)
        return view.legal_moves[0]

    monkeypatch.setitem(CAST, "honest", slow)
    teacher = Class(path)
    ada = teacher.phone("Ada")
    teacher.start("tables")
    ada.act(move="play bomb as tomato")
    await until(thinking.is_set)
    late = teacher.phone("Late")
    may_go_on.set()
    await asyncio.sleep(0.05)
    # The bot's move came too late: the seat is a student's now.
    assert (late.activity["scene"]["viewer"], late.activity["state"]) == (1, 1)


async def test_the_debrief_is_what_the_records_say_and_nothing_before_a_game_ends(path):
    teacher = Class(path)
    phones = teacher.phones(8)
    teacher.start("tables").steer(spotlight=1)
    phones[0].act(move="play bomb as tomato")
    assert (teacher.activity["debrief"], vegetable_cards(teacher.screen)) == (None, set())
    assert (teacher.record(0, 0), teacher.notice) == (None, "class.still_playing")
    await play_out(phones, Random(1))

    laid, faced, forced = [], [], Counter()
    for name, content in teacher.files().items():
        if name.endswith(".json"):
            record = Record.loads(content)
            game = record.replay(0)
            for move in record.moves:
                legal, position = game.legal_moves(), game.position()
                if "accuse" in legal and any(other.startswith("play") for other in legal):
                    lie = Card(position["discard_pile"][-1]).vegetable not in (None, position["claim"])
                    faced.append((move.startswith("accuse"), lie))
                game.play(move)
                if move.action == "play" and game.view(None).accusable:
                    claim = game.view(None).claim
                    laid.append((claim, lie := move.card.vegetable not in (None, claim)))
                    had_to = position["claim"] and not any(
                        other.startswith(f"play {claim}") for other in legal
                    )
                    forced[claim] += bool(lie and had_to)
    found = teacher.activity["debrief"]
    for entry in found["claims"]:
        lies, honest = laid.count((entry["claim"], True)), laid.count((entry["claim"], False))
        assert (entry["rate"]["hits"], entry["rate"]["trials"]) == (lies, lies + honest)
        assert entry["forced"] == forced[entry["claim"]]
    crossed = [[faced.count((accused, lie)) for lie in (True, False)] for accused in (True, False)]
    assert (found["accusing"]["hits"], found["guessing"]["trials"]) == (crossed[0][0], len(faced))
    assert found["luck"] == pytest.approx(stats.fisher_exact(crossed, alternative="greater").pvalue)

    table = [phone for phone in phones if phone.activity["table"] == 0]
    assert [phone.act(move="again").activity["game"] for phone in table] == [1, 1, 1, 2]


async def test_another_game_waits_for_a_reloading_phone_and_a_record_keeps_its_players(path, monkeypatch):
    teacher = Class(path)
    stays, leaves = teacher.phones(2)
    teacher.start("tables", size=3, hand_size=1)
    await play_out([stays, leaves], Random(1))
    monkeypatch.setattr(seated, "GRACE", 0.1)
    leaves.session.leave()
    assert stays.act(move="again").activity["game"] == 1
    await until(lambda: stays.activity["game"] == 2)
    teacher.phone("Late")
    record = Record.loads(teacher.record(0, 0))
    assert sorted(record.names) == ["", "Kid 1", "Kid 2"]


async def test_a_lay_that_the_end_cuts_off_still_counts(path):
    teacher = Class(path)
    phones = teacher.phones(2)
    teacher.start("duel")
    next(phone for phone in phones if phone.activity["drawing"]).act(move="lay")
    (running,), (ended,) = teacher.rows("duel"), teacher.status("ended").rows("duel")
    assert [(row["choice"], row["finished"]) for row in (running, ended)] == [("lay", "0")] * 2
    assert [running[column] for column in ("card", "value", "true")] == ["", "", ""]
    assert ended["card"] in DECK


async def test_a_rehearsal_runs_every_activity_alone_and_is_marked(path, monkeypatch):
    monkeypatch.setattr(base.CHANCE, "uniform", lambda *_: 0)
    teacher = Class(path, simulated=True).start("draw")
    teacher.registry.close()
    teacher = Class(path, teacher.code)
    await until(lambda: all(student["done"] for student in teacher.screen["students"]))
    for kind, settings in [
        ("ask", {}),
        ("ask", {"question": GUESS}),
        ("draw", {}),
        ("duel", {}),
        ("tables", {}),
    ]:
        teacher.start(kind, rounds=4, hand_size=1, size=6, **settings)
        await until(lambda: all(student["done"] for student in teacher.screen["students"]))
    assert teacher.activity["debrief"]["games"] == 4
    for name in export.FILES.keys() - {"lessons", "tutorial"}:
        assert {row["simulated"] for row in teacher.rows(name)} == {"1"}
    assert teacher.phone("Me").screen["simulated"]
    saved = [teacher.record(0, 0), teacher.files()["games/simulated-activity-6-table-1-game-1.json"]]
    assert [Record.loads(content).simulated for content in saved] == [True, True]
