import datetime
import json
from types import SimpleNamespace

import pytest

import zilch
from zilch.strategy.coach import desk
from zilch.strategy.solver.background import solved
from zilch.strategy.teacher.grades import graded
from zilch.strategy.teacher.lessons import LESSONS
from zilch.strategy.teacher.puzzles import puzzles_of
from zilch.strategy.teacher.retries import retries_of
from zilch.strategy.teacher.trend import trend_of
from zilch.strategy.teacher.tutor import is_blunder

from ..rigging import moves, played

BANKS_HOT_DICE = "A roll 123456, A keep 123456, A bank, B enter 1500"
ROLLS_ON = "A roll 122346, A keep 1, A roll 22346, B enter 0"
TIMID = ", ".join([BANKS_HOT_DICE] * 3 + [ROLLS_ON] * 2)
HOUSE = {"target": 2000, "double_down": "total", "sniper": True, "sabotage": True}


@pytest.fixture(autouse=True, scope="module")
def _solved():
    solved(zilch.Rules.read("classic"))


def record_of(script, **more):
    return zilch.Record.read({"players": ["A", "B"], "moves": moves(script), **more})


def review_of(script, **more):
    record = record_of(script, **more)
    return graded(desk.review(record), record)


def is_blunder_in(game, player, script):
    return is_blunder(game.view([player]), player, list(map(zilch.Move.read, moves(script))))


def test_a_grade_is_the_chance_given_away_for_each_real_decision():
    review = review_of(TIMID)
    timid, unseen = review.grades
    assert (timid.decisions, timid.band, timid.retries) == (5, "Learner", 3)
    assert timid.given_away == pytest.approx(review.players[0].mistakes / 5)
    assert (unseen.decisions, unseen.band, unseen.habit) == (0, None, None)
    assert review_of(", ".join([ROLLS_ON] * 5)).grades[0].band == "Master"
    assert review_of(", ".join([ROLLS_ON] * 4)).grades[0].band is None


def test_the_decisions_of_a_settled_game_do_not_flatter():
    settled = review_of(f"{TIMID}, A enter 0, B enter 15000, {ROLLS_ON.removesuffix(', B enter 0')}")
    assert settled.decisions[-1].spread < 0.001
    assert settled.grades[0].given_away == review_of(TIMID).grades[0].given_away


@pytest.mark.parametrize(
    ("turn", "habit"),
    [
        ("A roll 123456, A keep 123456, A bank", "banked hot dice"),
        ("A roll 122346, A keep 1, A bank", "banked too soon"),
        ("A roll 111152, A keep 11115, A roll 2", "rolled once too often"),
        ("A roll 152346, A keep 5, A roll 22346", "left points on the table"),
        ("A roll 152246, A keep 5, A roll 22346", "kept the wrong dice"),
        ("A roll 222146, A keep 2221, A roll 23", "kept too many dice"),
    ],
)
def test_three_mistakes_of_a_kind_are_a_habit(turn, habit):
    def habit_after(times):
        return review_of(", ".join([f"{turn}, B enter 300"] * times)).grades[0].habit

    assert habit_after(3).text == f"{habit} three times"
    assert habit_after(2) is None


def test_people_come_before_bots():
    review = review_of(f"{TIMID}, A enter 0, B roll 122346, B keep 1, B bank", bots={"A": "rookie"})
    assert [one.name for one in review.grades] == [one.name for one in review.players] == ["B", "A"]
    assert [one.by for one in review.mistakes] == ["B", "A", "A", "A"]
    assert review.mistakes[0].cost < review.mistakes[1].cost


def test_the_review_in_the_terminal_gives_grades_and_habits(command):
    typed = record_of(TIMID).to_json()
    out = command("review", "-", typed=typed).out
    assert "Learner                   2.92%           5   A" in out
    assert "A banked hot dice three times, which cost 14.6%." in out
    assert command("review", "-", "--json", typed=typed).json["grades"][0]["band"] == "Learner"


def test_five_mistakes_come_again_of_every_kind_and_in_the_order_of_play():
    record = record_of(", ".join([BANKS_HOT_DICE] * 5 + ["A roll 115346, A keep 115, A bank"]))
    review = desk.review(record)
    retries = retries_of(review, record, "A")
    *hot_dice, too_soon = (one.move for one in review.mistakes)
    assert len(hot_dice) == 5
    assert [one.view.moves_played for one in retries] == [*sorted(hot_dice[:4]), too_soon]
    first = retries[0]
    assert first.played.endswith("bank 1,500")
    assert (first.options[0].then, first.right) == ("roll", 1)
    assert retries_of(review, record, "B") == []
    with pytest.raises(zilch.ZilchError, match='no player called "Cy"'):
        retries_of(review, record, "Cy")


def test_a_trend_weighs_each_decision_and_compares_its_halves():
    sharp, wild = (SimpleNamespace(decisions=d, given_away=g) for d, g in ((30, 0.001), (10, 0.021)))
    trend = trend_of([sharp] * 3 + [wild] * 4)
    assert (trend.given_away, trend.band) == (pytest.approx(0.93 / 130), "Casual")
    assert dict(trend.halves) == pytest.approx({"games": 3, "newer": 0.001, "older": 0.021})
    assert trend_of([sharp] * 5).halves is None


@pytest.mark.parametrize(
    ("roll", "script", "expected"),
    [
        ("123456", "A keep 654321, A bank", True),
        ("123456", "A keep 123456, A roll", False),
        ("123456", "A keep 123456", False),
        ("123456", "A keep 5", True),
        ("123456", "A keep 2, A bank", False),
        ("123456", "", False),
        ("152246", "A keep 15, A roll", False),
    ],
)
def test_the_tutor_minds_only_a_legal_choice_that_costs_much(roll, script, expected):
    assert is_blunder_in(played(f"A roll {roll}"), "A", script) is expected


@pytest.mark.parametrize(
    ("script", "player", "choice", "expected"),
    [
        ("A enter 0, B enter 1500", "A", "A roll", True),
        ("A enter 0, B enter 1500", "A", "A double_down", False),
        ("A roll 122346", "A", "A keep 1, A call 5x6, A roll", True),
        ("A roll 111123", "B", "", True),
        ("A roll 111123", "B", "B sabotage 2", True),
        ("A roll 111123", "B", "B sabotage 1", False),
        ("A roll 122346", "B", "", False),
    ],
)
def test_the_tutor_minds_declarations_and_sabotage(script, player, choice, expected):
    solved(zilch.Rules.read(HOUSE))
    assert is_blunder_in(played(script, **HOUSE), player, choice) is expected


def test_the_tutor_lets_a_player_be_who_never_doubles():
    solved(zilch.Rules.read(HOUSE))
    view = played("A enter 0, B enter 1500", **HOUSE).view(["A"])
    assert not is_blunder(view, "A", [zilch.Move(by="A", do="roll")], never_doubles=True)


def test_a_missed_sabotage_is_a_mistake_to_try_again(command):
    solved(zilch.Rules.read(HOUSE))
    record = record_of("A roll 111123, A keep 1111, A bank", rules=HOUSE)
    (retry,) = retries_of(desk.review(record), record, "B")
    assert (retry.played, retry.options[0].label) == ("Let it stand", "Rethrow a 1")
    assert retry.options[0].moves[0] in retry.view.legal
    assert "B: Let it stand. Better: Rethrow a 1." in command("review", "-", typed=record.to_json()).out


def test_each_puzzle_has_one_clearly_best_choice_which_is_not_the_obvious_one():
    days = [puzzles_of(datetime.date(2027, 3, day)).puzzles for day in range(1, 8)]
    puzzles = [puzzle for day in days for puzzle in day]
    assert {len({puzzle.lesson for puzzle in day}) for day in days} == {5}
    assert {puzzle.lesson for puzzle in puzzles} == {lesson.text for lesson in LESSONS}
    assert len({(puzzle.dice, puzzle.scores) for puzzle in puzzles}) == len(puzzles)
    for puzzle in puzzles:
        best, second, *_ = puzzle.options
        assert puzzle.exact
        assert best.win - second.win >= 0.01
        assert (puzzle.view.stake, tuple(puzzle.view.scores.values())) == (puzzle.stake, puzzle.scores)
        most = puzzle.view.choices[0]
        looks_like_a_bank = not most.short_by and (most.dice_left <= 3 or most.total >= 10_000)
        assert (best.keep, best.then) != (most.keep.dice, "bank" if looks_like_a_bank else "roll")


def test_a_days_puzzles_are_those_of_every_other_computer_and_agree_with_advise(command):
    puzzles = command("puzzle", "--date", "2027-01-31", "--json").json["puzzles"]
    assert [("".join(map(str, one["dice"])), *one["scores"], one["stake"]) for one in puzzles] == [
        ("615231", 9250, 10400, 450),
        ("442145", 9550, 9800, 0),
        ("4635", 9750, 9550, 200),
        ("532563", 8350, 7250, 1100),
        ("41", 7700, 9850, 300),
    ]
    for one in puzzles:
        advice = zilch.advise(one["dice"], one["scores"], one["stake"], one["rules"])
        assert one["options"] == json.loads(advice.model_dump_json())["options"]


def test_the_command_keeps_the_answers_back_and_refuses_a_bad_date(command):
    assert "%" not in command("puzzle", "--date", "2027-01-31").out
    assert command("puzzle", "--date", "2027-01-31", "--answers").out.count("To win") == 5
    for typed in ("2027-02-30", "31/01/2027", "20270131"):
        assert f'such as 2027-01-31, not "{typed}"' in command("puzzle", "--date", typed).refusal


def test_no_puzzles_are_set_from_an_estimate(monkeypatch):
    advise = desk.advise
    monkeypatch.setattr(desk, "advise", lambda *question: advise(*question).but(exact=False))
    with pytest.raises(zilch.ZilchError, match="need the internet once"):
        puzzles_of(datetime.date(2030, 1, 1))
