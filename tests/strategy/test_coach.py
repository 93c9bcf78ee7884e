import pytest

import zilch
from zilch.strategy.bots import BOTS
from zilch.strategy.coach.review import review_of
from zilch.strategy.solver.background import solved

from ..rigging import CASES, move, moves, played


@pytest.mark.parametrize(
    ("scores", "stake", "roll", "keep", "rolled", "banked"),
    [
        ([0, 0], 0, "115234", (1,), 0.511764, 0.478621),
        ([0, 0], 0, "115234", (1, 1, 5), 0.499976, 0.494910),
        ([0, 500], 0, "555234", (5, 5, 5), 0.464751, 0.467077),
        ([9000, 9500], 900, "1346", (1,), 0.473685, 0.471888),
        ([4000, 9000], 300, "523", (5,), 0.012967, 0.011632),
    ],
)
def test_the_known_positions(scores, stake, roll, keep, rolled, banked):
    advice = zilch.advise(roll, scores, stake)
    wins = {option.then: option.win for option in advice.options if option.keep == keep}
    assert advice.exact
    assert wins == pytest.approx({"roll": rolled, "bank": banked}, abs=1e-6)
    assert [one.win for one in advice.options] == sorted((one.win for one in advice.options), reverse=True)


@pytest.mark.parametrize(
    ("roll", "scores", "stake", "rules", "why"),
    [
        ("523", [4000, 9000], 300, {}, "Your opponent is 5,000 ahead, so 350 is not enough."),
        (
            "115234",
            [0, 0],
            0,
            {},
            "More dice are worth more than 150 points: 5 dice will zilch 8% of the time.",
        ),
        ("555234", [0, 500], 0, {}, "3 dice will zilch 28% of the time, too often to risk 500."),
        ("523", [9000, 10000], 300, {}, "A bank would leave you 700 short of the lead, so you have to roll."),
        ("111", [9000, 10000], 300, {}, "Banking now wins the game."),
        ("123346", [0, 0], 0, {"preset": "farkle"}, "It takes 500 to get on the board: 400 more."),
        ("223346", [0, 0], 0, {}, "Nothing scores, so the turn is over."),
    ],
)
def test_why(roll, scores, stake, rules, why):
    assert zilch.advise(roll, scores, stake, rules).why == why


def test_fewer_points_can_win_more_often_just_under_the_target():
    wins = {(one.keep, one.then): one.win for one in zilch.advise("1523", [9000, 9400], 850).options}
    assert wins[(1,), "bank"] > wins[(1, 5), "bank"]


@pytest.mark.parametrize(
    ("rules", "roll", "scores", "stake", "choices"),
    [
        ({"hot_dice": "must"}, "15", [0, 0], 300, {"1 roll", "1 bank", "5 roll", "5 bank", "15 roll"}),
        ({"opening": 500}, "123346", [0, 0], 0, {"1 roll"}),
        ({"opening": 500}, "123346", [500, 0], 0, {"1 roll", "1 bank"}),
        ({"final_single_roll": True, "min_bank": 300}, "123346", [950, 1000], 0, {"1 bank"}),
    ],
)
def test_only_legal_choices_are_listed(rules, roll, scores, stake, choices):
    options = zilch.advise(roll, scores, stake, {"target": 1000, **rules}).options
    assert {f"{''.join(map(str, one.keep))} {one.then}" for one in options} == choices


def test_more_than_two_sides_is_an_estimate():
    advice = zilch.advise("115234", [0, 0, 0])
    assert (advice.exact, advice.options[0].win) == (False, pytest.approx(1 / 3, abs=0.03))


@pytest.mark.parametrize(
    ("arguments", "refusal"),
    [
        ("1234567 --scores 0,0", 'A die shows a whole number from 1 to 6, not "7".'),
        ("1111111 --scores 0,0", "A roll has 1 to 6 dice, not 7."),
        ("1 --scores 275,0", "These rules score in steps of 50, so they cannot make 275."),
        ("1 --scores -50,0", "A score should be from 0 to 10,000,000."),
        ("1 --scores x,0", 'A score should be a whole number, not "x".'),
        ("1 --scores 10000,0", "With 10,000 you have reached the target, so you have no turn left."),
        ("1 --scores 0,4000 --rules tavern", "With 4,000 an opponent has won"),
        ("1 --scores 9,000,9,500", "Commas part the scores"),
        ("1 --scores 0,0 --stake -50", "The stake should be from 0"),
    ],
)
def test_impossible_positions_are_refused(command, arguments, refusal):
    assert command("advise", *arguments.split()).refusal.startswith(refusal)


def test_the_commands(command):
    found = command("solve", "--json").json
    assert (round(found["points_per_turn"], 2), found["exact"], found["seconds"] > 0) == (590.66, True, True)
    assert "The chances are estimates" in command("solve", "--rules", "cutthroat", "--set", "target=900").out
    best = command("advise", "⚀⚀⚄", "234", "--scores", "0/0", "--json").json["options"][0]
    assert (best["keep"], best["then"]) == ([1], "roll")
    assert "51.18%  Keep a 1, roll 5 dice" in command("advise", "115234", "--scores", "0,0").out
    assert " To win" in command("play", "A", "B", "--seed", 1, typed="r\nhint\n").out


def review(script, players="AB", **rules):
    record = played(players=players, **rules).record(moves(script))
    return review_of(solved(zilch.Rules.read(record.rules)), record)


def test_a_review_prices_a_keep_and_its_bank_as_one_mistake():
    found = review("A roll 115234, A keep 15, A bank, B roll 223346")
    (mistake,) = found.mistakes
    assert (mistake.by, mistake.played) == ("A", "Keep a 1 and a 5, bank 150")
    assert (mistake.better, mistake.cost) == (
        "Keep a 1, roll 5 dice",
        pytest.approx(0.511764 - 0.484036, abs=2e-6),
    )
    a, b = found.players
    assert (a.skill, b.skill, b.gifts, b.mistakes) == pytest.approx(
        (-mistake.cost, mistake.cost, mistake.cost, 0)
    )
    assert a.luck == pytest.approx(-b.luck)


def test_in_an_exact_review_only_dice_bring_luck():
    found = review("A roll 555234, A keep 555, A bank, B roll 123346, B keep 1, B bank")
    moved = [
        after.chances["A"] - before.chances["A"]
        for before, after in zip(found.steps, found.steps[1:], strict=False)
    ]
    assert found.players[0].luck == pytest.approx(moved[0] + moved[3], abs=2e-6)


def test_a_timeout_is_a_mistake():
    assert review("A roll 111234, A timeout", turn_seconds=30).mistakes[0].played == "Ran out of time"


@pytest.mark.parametrize("case", CASES[::4], ids=lambda case: case["name"])
def test_any_game_can_be_reviewed(case):
    record = zilch.Record.read(case["record"])
    record = record.but(moves=record.moves[:150])
    rules = zilch.Rules.read(record.rules)
    found = review_of(solved(rules.but(target=min(rules.target, 2000))), record)
    assert [sum(step.chances.values()) for step in found.steps] == pytest.approx([1] * len(found.steps))
    assert sum(one.skill for one in found.players) == pytest.approx(0, abs=1e-9)
    assert all(one.mistakes >= 0 for one in found.players)


def test_review_on_the_command_line(command, tmp_path):
    command("play", "--bot", "perfect", "--bot", "rookie", "--seed", 1, "--record", tmp_path / "game.json")
    ace, biscuit = command("review", "-", "--json", typed=(tmp_path / "game.json").read_text()).json[
        "players"
    ]
    assert (ace["mistakes"], biscuit["mistakes"] > 0.1) == (0, True)
    assert "Better: " in command("review", tmp_path / "game.json").out


@pytest.mark.parametrize(
    ("script", "for_points", "to_win"),
    [
        ("A enter 4000, B enter 9000, A roll 222534, A keep 2225", "A bank", "A roll"),
        ("A enter 8000, B enter 10000, A roll 111523, A keep 1115", "A roll", "A roll"),
        ("A enter 9950, B enter 10000, A roll 122346, A keep 1", "A bank", "A bank"),
    ],
)
def test_the_solver_bots(script, for_points, to_win):
    view = played(script).view(["A"])
    solved(view.rules)
    chosen = [BOTS["zilch"][bot].play(view).model_dump(mode="json") for bot in ("points", "perfect")]
    assert chosen == [move(for_points), move(to_win)]
