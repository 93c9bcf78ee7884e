"""Advice on declarations and sabotage: from a record, in the review, and in the perfect bot."""

import threading

import pytest

import zilch
from zilch.strategy.coach.advice import advice_on
from zilch.strategy.coach.review import review_of
from zilch.strategy.solver import background, coarse, duel, solution
from zilch.strategy.solver.background import solved

from ..rigging import move, moves, played
from ..waiting import eventually

DOUBLE, SNIPER, SABOTAGE, RIDE = (
    {"target": 1000, **keys}
    for keys in ({"double_down": "total"}, {"sniper": True}, {"sabotage": True}, {"piggyback": True})
)


def record_of(script, **rules):
    return played(**rules).record(moves(script))


def advice(script, player="", **rules):
    game = played(script, **rules)
    view = game.view([player or game.result.turn])
    return advice_on(solved(view.rules), view, player)


def review(script, **rules):
    return review_of(solved(zilch.Rules.read(rules)), record_of(script, **rules))


@pytest.mark.parametrize(
    ("rules", "script", "player", "best", "why"),
    [
        (DOUBLE, "", "", "Double down", "A zilch would cost nothing extra, so doubling down is free."),
        (
            {**DOUBLE, "final_round": False},
            "A enter 950, B enter 0",
            "",
            "Roll 6 dice",
            "A doubled bank is not worth the risk of losing 1,900.",
        ),
        (
            DOUBLE,
            "A enter 200, B enter 1500",
            "",
            "Double down",
            "This is your last turn, and a doubled bank needs only half the stake.",
        ),
        (
            DOUBLE,
            "A enter 100, B enter 0, A double_down",
            "",
            "Roll 6 dice",
            "A zilch would cost 200, and 6 dice will zilch 2% of the time.",
        ),
        (
            DOUBLE,
            "A enter 100, B enter 0, A double_down, A roll 122346",
            "",
            "Keep a 1, roll 5 dice",
            "5 dice will zilch 8% of the time, so 200 and a penalty of 200 are worth risking.",
        ),
        (
            DOUBLE,
            "A enter 100, B enter 0, A double_down, A roll 122346, A keep 1, A roll 22234, A keep 222",
            "",
            "Bank 600",
            "2 dice will zilch 44% of the time, too often to risk 600 and a penalty of 200.",
        ),
        (
            SNIPER,
            "A enter 800, B enter 1500, A roll 555234",
            "",
            "Keep three 5s, call a 1 and roll 3 dice",
            "The 100 extra for calling a 1 is your best chance of making up 250.",
        ),
        (
            RIDE,
            "A enter 100, B enter 100, A roll 666234, A keep 666, A bank",
            "",
            "Piggyback on 600 with 3 dice",
            "A start of 600 is worth it: 3 dice will zilch 28% of the time.",
        ),
        (
            RIDE,
            "A enter 100, B enter 100, A roll 222153, A keep 22215, A bank",
            "",
            "Roll 6 dice",
            "A start of 350 is not enough: 1 die will zilch 67% of the time.",
        ),
        (
            SABOTAGE,
            "A roll 123456",
            "B",
            "Rethrow a 1",
            "Rethrowing a 1 does the most harm, enough to be worth your one sabotage.",
        ),
        (
            SABOTAGE,
            "A roll 115234",
            "B",
            "Let it stand",
            "No rethrow does enough harm to be worth your one sabotage.",
        ),
        (SABOTAGE, "", "B", "Wait", "It is A's turn, and you have no choice to make."),
    ],
)
def test_the_best_choice_and_why(rules, script, player, best, why):
    said = advice(script, player, **rules)
    assert (said.options[0].label, said.why) == (best, why)
    assert said.exact


def test_advice_on_a_record_gives_moves_to_send(command):
    said = command("advise", "--record", "-", "--json", typed=record_of("", **DOUBLE).to_json()).json
    assert said["exact"]
    assert [one["moves"] for one in said["options"]] == [[move("A double_down")], [move("A roll")]]
    assert said["options"][0]["win"] == pytest.approx(0.564541, abs=2e-6)

    typed = record_of("A roll 115234", **SABOTAGE).to_json()
    options = command("advise", "--record", "-", "--for", "b", "--json", typed=typed).json["options"]
    assert sorted(str(one["moves"]) for one in options) == sorted(
        map(str, [[], *([move(f"B sabotage {face}")] for face in "12345")])
    )
    assert "Let it stand" in command("advise", "--record", "-", "--for", "B", typed=typed).out


def test_a_person_is_shown_only_the_best_call(command):
    assert [one.label for one in advice("", **SNIPER).options] == ["Roll 6 dice", "Call a 1 and roll 6 dice"]
    assert command("advise", "--record", "-", typed=record_of("", **SNIPER).to_json()).out.count("Call") == 1


def test_no_long_shot_is_called_hopeless_and_a_double_has_no_risk(command):
    view = played(**SNIPER).view(["A"])
    assert advice_on(solved(view.rules), view, every_call=True).options[-1].risk() == ">99%"
    assert "Double down\n" in command("advise", "--record", "-", typed=record_of("", **DOUBLE).to_json()).out


def test_one_who_has_no_choice_is_told_their_chance(command):
    typed = record_of("", **DOUBLE).to_json()
    (option,) = command("advise", "--record", "-", "--for", "B", "--json", typed=typed).json["options"]
    assert (option["moves"], option["win"]) == ([], pytest.approx(1 - 0.564541, abs=2e-6))
    in_teams = played(players="ABCD", teams={"X": ["A", "C"], "Y": ["B", "D"]}, **DOUBLE).record([]).to_json()
    (option,) = command("advise", "--record", "-", "--for", "C", "--json", typed=in_teams).json["options"]
    assert (option["moves"], option["win"]) == ([], pytest.approx(0.564541, abs=2e-6))


def test_a_keep_comes_with_its_best_call_at_a_table_and_with_every_call_from_a_record(command):
    at_a_table = advice("A roll 123346", **SNIPER).options
    typed = record_of("A roll 123346", **SNIPER).to_json()
    options = command("advise", "--record", "-", "--json", typed=typed).json["options"]
    assert sorted(one.then for one in at_a_table) == ["bank", "roll"]
    assert moves("A keep 1, A call 3x4") in [one["moves"] for one in options]
    assert at_a_table[0].win == options[0]["win"]


@pytest.mark.parametrize(
    ("arguments", "script", "refusal"),
    [
        ("--record - --for Zed", "", 'Nobody called "Zed" is playing in this record.'),
        ("--record -", "A enter 1000, B enter 0", "This game is over"),
        ("--record - --scores 0,0", "", "A record holds the dice"),
        ("--record - --set sniper=true", "", "A record holds the dice"),
        ("1 --scores 0,0 --for A", "", "--for names a player in a record"),
        ("115234", "", "Give the dice and --scores"),
        ("", "", "Give the dice and --scores"),
    ],
)
def test_a_question_that_cannot_be_answered_is_refused(command, arguments, script, refusal):
    typed = record_of(script, target=1000).to_json()
    assert command("advise", *arguments.split(), typed=typed).refusal.startswith(refusal)


@pytest.mark.parametrize(
    ("rules", "script", "by", "made", "better"),
    [
        (DOUBLE, "A roll 223346", "A", "Roll 6 dice", "Double down"),
        (SNIPER, "A call 3x2, A roll 223346", "A", "Call three 2s and roll 6 dice", "Roll 6 dice"),
        (
            SNIPER,
            "A roll 123346, A keep 1, A call 3x2, A roll 23346",
            "A",
            "Keep a 1, call three 2s and roll 5 dice",
            "Keep a 1, roll 5 dice",
        ),
        (SABOTAGE, "A roll 123456, A keep 123456", "B", "Let it stand", "Rethrow a 1"),
        (SABOTAGE, "A roll 115234, B sabotage 2 2", "B", "Rethrow a 2", "Let it stand"),
    ],
)
def test_the_review_counts_each_such_choice_once_as_skill(rules, script, by, made, better):
    found = review(script, **rules)
    (mistake,) = found.mistakes
    assert (mistake.by, mistake.roller, mistake.played, mistake.better) == (by, "A", made, better)
    assert {one.name: one.mistakes for one in found.players if one.mistakes > 1e-6} == {
        by: pytest.approx(mistake.cost)
    }


def test_a_declaration_brings_no_luck():
    assert review("A call 3x2", **SNIPER).players[0].luck == pytest.approx(0, abs=1e-6)


@pytest.mark.thorough
def test_the_perfect_bot_makes_no_mistake_under_any_of_them(command, tmp_path):
    keys = ("target=1000", "double_down=total", "sniper=true", "sabotage=true")
    kinds = set()
    for seed in range(4):
        options = [part for key in keys for part in ("--set", key)]
        command(
            "play",
            "--bot",
            "perfect",
            "--bot",
            "rookie",
            "--seed",
            seed,
            *options,
            "--record",
            tmp_path / "g.json",
        )
        found = command("review", tmp_path / "g.json", "--json").json
        assert found["exact"]
        assert found["players"][0]["mistakes"] == pytest.approx(0, abs=1e-5)
        kinds |= {
            one.do for one in zilch.Record.read((tmp_path / "g.json").read_text()).moves if one.by == "Ace"
        }
    assert {"double_down", "sabotage"} <= kinds


@pytest.mark.long_solves
def test_a_long_solve_leaves_an_estimate_and_shorter_solves_meanwhile(monkeypatch):
    rules, may_go_on, solve = zilch.Rules.read({**DOUBLE, "target": 1050}), threading.Event(), duel.solve_duel

    def slowly(contest, watch, stride):
        if stride == 1 and contest.end.last_bank_counts > 1:
            watch(0.25)
            may_go_on.wait(300)
        return solve(contest, watch, stride)

    monkeypatch.setattr(duel, "solve_duel", slowly)
    monkeypatch.setattr(solution, "_SHORT_WORK", 1e9)
    monkeypatch.setattr(coarse, "_WORK_FOR_ONE_BLOCK", 2e9)
    try:
        background.start(rules)
        eventually(lambda: getattr(background.if_solved(rules), "progress", None), seconds=300)
        assert background.if_solved(rules).doubt == "the exact ones are still being worked out (25% done)"
        background.start(short := zilch.Rules.read({"target": 1050}))
        assert not eventually(lambda: background.if_solved(short), seconds=300).doubt
    finally:
        may_go_on.set()
    eventually(lambda: not background.if_solved(rules).doubt, seconds=300)


def test_a_solve_stops_when_whoever_watches_it_says_so(home):
    def watch(_share):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        assert solution.Solution(zilch.Rules.read("arcade"), watch=watch).duel
    assert not list(home.glob("cache/*.duel"))
