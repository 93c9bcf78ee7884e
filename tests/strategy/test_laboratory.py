"""The library's `simulate`, `solve`, `review`, `bot` and `dice`."""

import copy
import signal
import subprocess
import sys
from functools import partial

import pytest

import zilch
from zilch.cli.coaching import solving
from zilch.strategy.simulator.progress import progress_lines

from ..waiting import eventually

SHORT = {"target": 1000}


def banking_at(stake, view):
    best = view.choices[0]
    banks = best.cannot_roll or (best.stake >= stake and not best.cannot_bank)
    return best.keep or {"by": view.turn, "do": "bank" if banks else "roll"}


def played(bots, throw, rules=SHORT, game="zilch"):
    position, moves = zilch.new_game(list(bots), rules, game=game), []
    while name := position.result.turn:
        move = bots[name](position.view([name]))
        moves.append(move.with_dice(throw(count)) if (count := position.dice_needed(move)) else move)
        position = position.apply(moves[-1])
    return position, position.record(moves)


def test_the_results_are_what_the_commands_print(command):
    _, record = played({"Ada": zilch.bot("rookie"), "Bo": zilch.bot("points")}, zilch.dice(1))
    arguments = "simulate points rookie --games 500 --seed 7 --swap --set target=1000"
    for result, printed in [
        (
            zilch.simulate(["points", "rookie"], 500, SHORT, seed=7, swap=True),
            command(*arguments.split(), "--json"),
        ),
        (zilch.solve(SHORT), command("solve", "--set", "target=1000", "--json")),
        (zilch.review(record.to_json()), command("review", "-", "--json", typed=record.to_json())),
    ]:
        assert result.model_dump(mode="json") | {"seconds": 0} == printed.json | {"seconds": 0}


@pytest.mark.parametrize("keys", [{}, {"opening": 500}, {"equal_turns": True}, {"sabotage": True}], ids=str)
def test_a_solutions_wins_begin_with_the_first_players(keys):
    solution = zilch.solve({"target": 600, **keys})
    assert (solution.step, solution.wins.shape) == (50, (12, 12))
    assert solution.wins[0, 0] == pytest.approx(solution.first_player_wins, abs=1e-5)


def test_solutions_can_be_compared():
    solution = zilch.solve(SHORT)
    assert {solution} == {copy.deepcopy(solution)}
    assert solution != zilch.solve({"target": 600})


def test_a_solutions_wins_are_the_coachs():
    solution = zilch.solve(SHORT)
    bank = next(one for one in zilch.advise("122346", [300, 800], rules=SHORT).options if one.then == "bank")
    assert 1 - solution.wins[800 // solution.step, 400 // solution.step] == pytest.approx(bank.win, abs=1e-6)


def test_a_built_in_bot_plays_alike_by_name_in_a_function_and_by_hand():
    points, rookie = zilch.bot("Points"), zilch.bot("rookie")
    by_name = zilch.simulate([points, "rookie"], 8, SHORT, seed="x")
    wrapped = zilch.simulate([lambda view: points(view), rookie], 8, SHORT, seed="x")
    ends = [played({"A": points, "B": rookie}, zilch.dice("x", game))[0] for game in range(1, 9)]
    assert (by_name.engine, wrapped.engine) == (False, True)
    assert (
        by_name.wins == wrapped.wins == tuple(sum(end.result.winners == (x,) for end in ends) for x in "AB")
    )
    assert points(ends[0].view(["A"])) is None


def test_a_built_in_bot_plays_the_other_games():
    end, _ = played(dict.fromkeys("AB", zilch.bot("cautious")), zilch.dice(1), {"lives": 1}, "chicago")
    assert len(end.result.winners) == 1


def test_seeded_dice_repeat():
    assert zilch.dice(1)(40) == zilch.dice("1")(40) != zilch.dice(1, game=2)(40)
    assert set(zilch.dice(1)(600)[-40:]) == {1, 2, 3, 4, 5, 6}


def test_a_position_is_no_view_and_there_is_no_game_0():
    with pytest.raises(zilch.ZilchError, match="takes its seat's view"):
        zilch.bot("rookie")(zilch.new_game(["A", "B"]))
    with pytest.raises(zilch.ZilchError, match="count from 1"):
        zilch.dice(1, game=0)


def test_any_callable_is_a_bot_and_plays_in_this_process():
    class Counting(list):
        def __call__(self, view):
            self.append(view.moves_played)
            return banking_at(50, view)

    counting = Counting()
    result = zilch.simulate([counting, partial(banking_at, 50)], 100, {"target": 50, "final_round": False})
    assert (result.bots, counting.count(0)) == (("Counting", "partial"), 100)


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (lambda view: 1 / 0, r"failed: ZeroDivisionError: division by zero \(test_laboratory.py, line \d+\)"),
        (lambda view: view.no_such_field, r"failed: AttributeError: .* \(test_laboratory.py, line \d+\)"),
        (lambda view: sys.exit(), "failed: SystemExit"),
        (lambda view: None, "returned None, which is no move"),
        (lambda view: "bank", "returned 'bank', which is no move"),
        (lambda view: {"by": view.turn, "do": "fly"}, "made an illegal move.*no move called"),
        (lambda view: {"by": view.turn, "do": "bank"}, "made an illegal move.*do='bank'"),
        (lambda view: {"by": view.turn, "do": "timeout"}, "made an illegal move.*not among its legal ones"),
    ],
)
def test_a_bot_that_goes_wrong_is_named_with_what_repeats_it(fault, words):
    def flawed(view):
        return fault(view) if view.choices[0].keep and view.stake >= 200 else banking_at(400, view)

    rules, caught = {**SHORT, "turn_seconds": 30}, []
    for _ in range(2):
        with pytest.raises(zilch.BotError, match=f'^The bot "flawed" {words}') as raised:
            zilch.simulate(
                ["rookie", flawed], 1000, rules, seed=caught[0].seed if caught else None, swap=True
            )
        caught.append(raised.value)
    first, again = caught
    assert (first.game, first.position, str(first)) == (again.game, again.position, str(again))
    run = f"of rookie against flawed, with seed {first.seed} and the seats rotating (swap)"
    assert first.swap
    assert f"game {first.game} {run}, at <Zilch: " in str(first)
    assert "Bot 2 is up in " in str(first)
    assert first.position.view(()).stake >= 200


def test_a_bots_own_exception_is_the_cause():
    with pytest.raises(zilch.BotError) as raised:
        zilch.simulate([lambda view: view.no_such_field, "rookie"], 1)
    assert isinstance(raised.value.__cause__, AttributeError)


@pytest.mark.parametrize(
    "bot", ["points", "perfect", partial(banking_at, 300)], ids=["points", "perfect", "own"]
)
@pytest.mark.parametrize(
    ("keys", "key"),
    [
        ({"min_bank": 100_000}, "min_bank"),
        ({"opening": 15_000}, "opening"),
        ({"preset": "cutthroat", "min_bank": 30_000}, "min_bank"),
        ({"exact_finish": True, "opening": 50_000, "target": 50_000}, "opening"),
        ({"min_bank": 9000, "target": 1_000_000}, "target"),
    ],
    ids=str,
)
def test_rules_that_would_take_too_long_are_refused(bot, keys, key):
    with pytest.raises(zilch.InvalidRules, match=f'would take over 50,000 turns.*"{key}"'):
        zilch.simulate([bot, bot], 10, keys)


@pytest.mark.parametrize(
    "keys", [{"rounds": 2}, {"instant_win": ["3x2"]}, {"exact_finish": True, "target": 500}], ids=str
)
def test_rules_that_end_without_such_a_bank_are_played(keys):
    assert sum(zilch.simulate(["cautious"] * 2, 2, {"min_bank": 100_000, **keys}, seed=1).wins) == 2


def test_bots_alone_do_not_sit_down_to_an_endless_game(command):
    arguments = "play --bot rookie --bot cautious --set min_bank=100000"
    assert "would take over 50,000 turns" in command(*arguments.split()).refusal


def test_a_solution_does_not_make_an_endless_game_sound_finite():
    assert "over 10,000" in str(zilch.solve({**SHORT, "min_bank": 100_000}))


def test_bots_that_never_bank_are_given_up(monkeypatch):
    monkeypatch.setattr("zilch.strategy.simulator.on_sketches.MOST_ROLLS", 200)
    with pytest.raises(zilch.BotError, match=r"had not ended after 200 .* with seed 5, at <Zilch: Bot 1 0, "):
        zilch.simulate([partial(banking_at, 10**9)] * 2, 10, seed=5)


@pytest.mark.parametrize("run", [zilch.simulate, zilch.tournament])
@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        ({"games": 0}, "1 to|from 4 to"),
        ({"games": 1e3}, '"games" should be a whole number, not "1000.0"'),
        ({"games": "classic"}, '"games" should be a whole number'),
        ({"bots": ["points"]}, "bots, not 1"),
        ({"bots": "points"}, "The bots should be a list"),
        ({"bots": banking_at}, "The bots should be a list"),
        ({"bots": ["points", "perfekt"]}, 'the nearest is "perfect"'),
        ({"bots": ["points", "bots.py:mine"]}, "There is no bot called"),
        ({"bots": ["points", 3]}, "A bot is a built-in name or a function"),
        ({"seed": [1]}, "A seed is a whole number or text"),
        ({"rules": "clasic"}, "There is no preset called"),
    ],
    ids=lambda value: next(iter(value)) if isinstance(value, dict) else "",
)
def test_wrong_arguments(run, wrong, words):
    with pytest.raises(zilch.ZilchError, match=words):
        run(**{"bots": ["points", "rookie"], "games": 10, **wrong})


def test_a_review_refuses_another_game():
    with pytest.raises(zilch.ZilchError, match="The coach knows only"):
        zilch.review({"game": "chicago", "players": ["A", "B"]})


def test_a_long_run_tells_how_far_it_has_got(monkeypatch, capsys):
    monkeypatch.setattr("zilch.strategy.simulator.progress.QUIET_SECONDS", 0.01)
    with progress_lines() as report:
        eventually(lambda: "a first run compiles" in capsys.readouterr().err)
        report("Playing", 2000, 3)
        eventually(lambda: "Playing: 3 of 2,000 games." in capsys.readouterr().err)


def test_a_long_solve_tells_how_far_it_has_got_without_a_terminal(monkeypatch, capsys):
    monkeypatch.setattr("zilch.strategy.simulator.progress.QUIET_SECONDS", 0.01)
    with solving() as watch:
        watch(0.25)
        eventually(lambda: "Solving: 25% done." in capsys.readouterr().err)


def test_an_interrupt_stops_processes_whose_bot_never_returns(tmp_path):
    (tmp_path / "own.py").write_text(
        "import time\ndef stuck(view): print('stuck', flush=True); time.sleep(60)"
    )
    # Tests that a shell runs in the background pass on its deafness to interrupts.
    hearing = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); import zilch.__main__"
    arguments = [sys.executable, "-c", hearing, "simulate", "own.py:stuck", "rookie"]
    with subprocess.Popen(arguments, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as running:
        assert any("stuck" in line for line in running.stderr)
        running.send_signal(signal.SIGINT)
        # This ends only when no worker holds the pipe any more.
        assert "Traceback" not in running.stderr.read()
    assert running.returncode == 130
