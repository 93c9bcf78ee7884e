import pytest

import zilch
from zilch.strategy.bots import BOTS
from zilch.strategy.coach.card import strategy_of
from zilch.strategy.coach.review import review_of
from zilch.strategy.coach.shown import percent
from zilch.strategy.solver.background import solved

from ..rigging import CASES, FAMILY_CASES, move, moves, played, roughly_solved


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
        (
            "155262",
            [9300, 10200],
            550,
            {},
            "A bank would leave you 200 short of the lead, so you have to roll.",
        ),
        ("152246", [9000, 9900, 10000], 900, {}, "A bank could take the lead, but rolling on does better."),
        ("111", [9000, 10000], 300, {}, "Banking now wins the game."),
        ("123346", [0, 0], 0, {"preset": "farkle"}, "It takes 500 to get on the board: 400 more."),
        ("223346", [0, 0], 0, {}, "Nothing scores, so the turn is over."),
        ("12334", [4950, 0], 0, "five-thousand", "Every keep would pass 5,000, so the turn is over."),
        ("11134", [4000, 0], 0, "five-thousand", "Banking now wins the game."),
        (
            "12334",
            [4800, 4900],
            0,
            "five-thousand",
            "Exactly 100 more wins, and 4 dice will zilch 20% of the time.",
        ),
        (
            "52",
            [4000, 0],
            900,
            "five-thousand",
            "A bank leaves exactly 50 to make, and 1 die will zilch 83% of the time.",
        ),
        ("222346", [0, 0], 0, {"instant_win": ["3x2"]}, "Rolling three 2s wins the game."),
        (
            "222346",
            [0, 0],
            0,
            {"confirm": True, "target": 1000},
            "A combo must be confirmed: roll on.",
        ),
    ],
)
def test_why(roll, scores, stake, rules, why):
    assert zilch.advise(roll, scores, stake, rules).why == why


@pytest.mark.parametrize(
    ("roll", "scores", "verdict"),
    [
        ("123346", [9900, 2000], "a lead of 8,000 should hold. Rolling on does better still."),
        ("123346", [9900, 9900], "a lead of 100 is too easy to catch."),
        ("111552", [9900, 2000], "a lead of 9,000 should hold."),
    ],
)
def test_a_lead_is_judged_by_its_own_chance(roll, scores, verdict):
    assert zilch.advise(roll, scores).why == f"A bank starts the final round, and {verdict}"


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(1, "100.00%"), (0.99999, ">99.99%"), (0.5, "50.00%"), (1e-6, "<0.01%"), (0, "0.00%")],
)
def test_a_chance_is_never_rounded_to_a_certainty(chance, shown):
    assert percent(chance) == shown


def test_the_strategy_card_names_no_stake_for_points_past_its_target():
    card = strategy_of(solved(zilch.Rules.read({"target": 5000})))
    assert [line.in_words[0] for line in card.lines] == [
        "350",
        "250",
        "450",
        "1,050",
        "3,100",
        "at the target",
    ]
    assert "At the target: roll on until a bank would take you to 5,000." in card.notes


@pytest.mark.parametrize(("hot_dice", "cell"), [("may", "at the target"), ("must", "never")])
def test_the_strategy_card_says_never_only_where_no_bank_would_win(hot_dice, cell):
    card = strategy_of(solved(zilch.Rules.read({"preset": "tavern", "hot_dice": hot_dice})))
    assert card.lines[-1].in_words == (cell, cell, cell)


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


def test_advice_asks_for_the_set_only_where_there_may_be_one():
    rules = {"target": 2000, "add_to_set": True}
    adding = zilch.advise("423", [0, 0], 400, rules, open_set="444")
    assert adding.exact
    assert {one.label for one in adding.options} == {
        "Keep one more 4, bank 800",
        "Keep one more 4, roll 2 dice",
    }
    unsure = zilch.advise("423", [0, 0], 400, rules)
    assert (unsure.exact, unsure.why) == (
        False,
        "Nothing scores, so the turn is over, unless you have a set to add to.",
    )
    assert zilch.advise("423", [0, 0], 400, rules, open_set="").exact
    assert zilch.advise("1423", [0, 0], 200, rules).exact


def test_with_equal_turns_the_seat_matters():
    rules = {"target": 2000, "equal_turns": True}
    first, last, unsure = (zilch.advise("123346", [1900, 1900], 0, rules, seat=seat) for seat in (1, 2, None))
    assert (first.exact, first.why) == (
        True,
        "A bank starts the final round, and a lead of 100 is too easy to catch.",
    )
    assert (last.exact, last.why) == (True, "Banking now wins the game.")
    assert (unsure.options, unsure.doubt) == (first.options, "it supposes that you have seat 1")
    assert zilch.advise("123346", [1900, 2000], 0, rules).exact


def test_the_fewer_rounds_are_left_the_bolder_one_who_is_behind():
    def best(**when):
        return zilch.advise("555234", [2000, 3000], 0, "ten-turns", seat=2, **when).options[0].then

    assert [best(round=number) for number in (2, 9, 10)] == ["bank", "roll", "roll"]


def test_a_tie_in_the_last_round_is_half_a_win():
    advice = zilch.advise("12", [2000, 2500], 400, "ten-turns", seat=2, round=10)
    assert [(one.then, one.win) for one in advice.options] == [("bank", 0.5), ("roll", pytest.approx(1 / 3))]
    assert advice.why == "A bank ties for the lead, and rolling on does worse."


@pytest.mark.parametrize("rules", ["classic", "ten-turns"])
def test_alone_the_advice_is_for_points(rules):
    assert zilch.advise("111523", [0], 0, rules).options[0].label == "Keep three 1s and a 5, bank 1,050"
    assert zilch.advise("155234", [500], 300, rules).options[0].then == "roll"
    assert review("A roll 111234, A keep 1, A roll 22334", "A", preset=rules).note.startswith(
        "With nobody to beat"
    )


@pytest.mark.parametrize(
    ("rules", "dice", "said", "unsaid"),
    [
        ("five-thousand", 5, "No keep may pass 5,000", "one more turn"),
        ("greed", 5, "one more turn", "keep few dice"),
        ("ten-turns", 6, "In the last round", "target"),
        ({"target": 2000, "confirm": True}, 6, "you must roll on", "keep all that score"),
        ({"target": 2000, "equal_turns": True}, 6, "the seats after yours", "everybody else"),
    ],
    ids=str,
)
def test_the_strategy_card_speaks_of_its_own_rules(rules, dice, said, unsaid):
    card = strategy_of(solved(zilch.Rules.read(rules)))
    words = " ".join([*card.notes, *(cell for line in card.lines for cell in line.in_words)])
    assert len(card.lines) == dice
    assert said in words
    assert unsaid not in words


def test_more_than_two_sides_is_an_estimate():
    advice = zilch.advise("115234", [0, 0, 0])
    assert not advice.exact
    assert advice.options[0].win == pytest.approx(1 / 3, abs=0.03)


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
        ("115234 --scores 0,0 --rules greed", "A roll has 1 to 5 dice, not 6."),
        ("1 --scores 4900,0 --stake 150 --rules five-thousand", "No keep may pass 5,000"),
        ("1 --scores 0,5000 --rules five-thousand", "With 5,000 an opponent has won"),
        ("1 --scores 0,0 --seat 3", "The seat should be from 1 to 2."),
        ("1 --scores 0,0 --round 11 --rules ten-turns", "The round should be from 1 to 10."),
        ("1 --scores 0,10000 --seat 1 --set equal_turns=true", "A later seat has reached the target"),
        ("4 --scores 0,0 --stake 400 --open-set 444", "These rules have no set to add to"),
        (
            "4 --scores 0,0 --open-set 444 --set add_to_set=true",
            "A set has been kept, so give the stake too.",
        ),
        (
            "4234 --scores 0,0 --stake 400 --open-set 444 --set add_to_set=true",
            "No turn has a set of 4-4-4 and 4 dice",
        ),
    ],
)
def test_impossible_positions_are_refused(command, arguments, refusal):
    assert command("advise", *arguments.split()).refusal.startswith(refusal)


def test_the_commands(command):
    found = command("solve", "--json").json
    assert round(found["points_per_turn"], 2) == 590.66
    assert found["exact"]
    assert found["seconds"] > 0
    assert "The chances are estimates" in command("solve", "--rules", "cutthroat", "--set", "target=900").out
    best = command("advise", "⚀⚀⚄", "234", "--scores", "0/0", "--json").json["options"][0]
    assert best["keep"] == [1]
    assert best["then"] == "roll"
    assert "51.18%  Keep a 1, roll 5 dice" in command("advise", "115234", "--scores", "0,0").out
    assert " To win" in command("play", "A", "B", "--seed", 1, typed="r\nhint\n").out


def review(script, players="AB", **rules):
    record = played(players=players, **rules).record(moves(script))
    return review_of(solved(zilch.Rules.read(record.rules)), record)


def test_a_review_prices_a_keep_and_its_bank_as_one_mistake():
    found = review("A roll 115234, A keep 15, A bank, B roll 223346")
    (mistake,) = found.mistakes
    assert mistake.by == "A"
    assert mistake.played == "Keep a 1 and a 5, bank 150"
    assert mistake.better == "Keep a 1, roll 5 dice"
    assert mistake.cost == pytest.approx(0.511764 - 0.484036, abs=2e-6)
    a, b = found.players
    assert a.skill == pytest.approx(-mistake.cost)
    assert b.skill == pytest.approx(mistake.cost)
    assert b.gifts == pytest.approx(mistake.cost)
    assert b.mistakes == pytest.approx(0)
    assert a.luck == pytest.approx(-b.luck)


def test_in_an_exact_review_only_dice_bring_luck():
    found = review("A roll 555234, A keep 555, A bank, B roll 123346, B keep 1, B bank")
    moved = [
        after.chances["A"] - before.chances["A"]
        for before, after in zip(found.steps, found.steps[1:], strict=False)
    ]
    assert found.players[0].luck == pytest.approx(moved[0] + moved[3], abs=2e-6)


@pytest.mark.parametrize(
    ("script", "note"),
    [
        ("A roll 223346", "Nobody had a choice to make."),
        ("A roll 123346, A keep 1, A roll 22346", "Nobody made a mistake worth a mention."),
        ("A roll 123346, A keep 1, A bank", ""),
        (
            "A enter 500, B enter 0",
            "2 turns were entered as totals, so the coach saw no choices and cannot tell luck from skill.",
        ),
        (
            "A enter 500, B roll 123346, B keep 1, B bank",
            "1 turn was entered as a total, and any choices there count as luck.",
        ),
    ],
)
def test_a_review_says_what_it_could_not_judge(script, note):
    assert review(script).note == note


def test_the_review_of_totals_prints_no_figure_for_skill(command):
    out = command("review", "-", typed=played().record(moves("A enter 500, B enter 0")).to_json()).out
    assert "entered as totals" in out
    assert "Skill" not in out


def test_a_timeout_is_a_mistake():
    assert review("A roll 111234, A timeout", turn_seconds=30).mistakes[0].played == "Ran out of time"


@pytest.mark.parametrize("case", [*CASES[::4], *FAMILY_CASES[::8]], ids=lambda case: case["name"])
@pytest.mark.sampled(every=3)
def test_any_game_can_be_reviewed(case):
    record = zilch.Record.read(case["record"])
    record = record.but(moves=record.moves[:150])
    rules = zilch.Rules.read(record.rules)
    found = review_of(roughly_solved(rules.but(target=min(rules.target, 2000))), record)
    assert [sum(step.chances.values()) for step in found.steps] == pytest.approx([1] * len(found.steps))
    assert sum(one.skill for one in found.players) == pytest.approx(0, abs=1e-9)
    assert all(one.mistakes >= 0 for one in found.players)


def test_review_on_the_command_line(command, tmp_path):
    command("play", "--bot", "perfect", "--bot", "rookie", "--seed", 1, "--record", tmp_path / "game.json")
    ace, biscuit = command("review", "-", "--json", typed=(tmp_path / "game.json").read_text()).json[
        "players"
    ]
    assert ace["mistakes"] == 0
    assert biscuit["mistakes"] > 0.1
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
