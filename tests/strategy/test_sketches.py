"""Bots in Python play on sketches of positions, which must be the engine's positions in every field."""

import random

import pytest

import zilch
from zilch.games import positions
from zilch.strategy.bots.own import OwnBot
from zilch.strategy.simulator.dice import Stream
from zilch.strategy.simulator.on_engine import play_games, played_out, players_for
from zilch.strategy.simulator.sketch import Log

KEYS = [
    {},
    {"preset": "arcade", "opening": 500},
    {"hot_dice": "must", "final_single_roll": True, "win_margin": 200, "keep_all": True},
    {"preset": "five-thousand", "confirm": True, "min_bank": 300},
    {"exact_finish": True, "instant_win": ["4x2"], "rounds": 6, "opening": 1000, "hot_dice": "must"},
    {"add_to_set": True, "confirm": True, "equal_turns": True, "instant_win": ["4x1", "4x3"]},
    {"preset": "ten-turns", "rounds": 3, "wild": 2},
]


@pytest.fixture(params=KEYS, ids=str)
def rules(request):
    return zilch.Rules.read({**request.param, "target": 1500})


@pytest.fixture
def games(request):
    return 60 if request.config.getoption("--thorough") else 3


def test_every_view_is_the_engines_even_if_it_is_read_long_after(rules, games):
    source, views, records = random.Random(1), [], []

    def at_random(view):
        views.append(view)
        return source.choice(view.legal)

    wins = play_games(rules, (OwnBot("random", at_random),) * 3, 1, True, 0, games, records)
    expected = [game.view(game.up) for record in records for game in positions(record) if game.up]
    assert [view.model_dump() for view in views] == [view.model_dump() for view in expected]
    winners = [zilch.replay(record).result.winners for record in records]
    assert all(won <= sum(f"Bot {place}" in names for names in winners) for place, won in enumerate(wins, 1))


@pytest.mark.sampled(every=2)
def test_built_in_bots_make_the_moves_that_they_make_on_the_engine(rules, games):
    bots, records = ("rookie", "cautious", "reckless", "points"), []
    play_games(rules, bots, 2, False, 0, 2 * games, records)
    players = players_for(rules, bots)
    for number, record in enumerate(records):
        moves = []
        list(played_out(zilch.new_game(list(players), rules), players, Stream(2, number), moves))
        assert record.moves == tuple(move.with_dice(dice) if dice else move for move, dice in moves)


def test_a_move_is_taken_if_and_only_if_the_engine_takes_it(rules):
    source, tried = random.Random(3), []

    def careless(view):
        if source.random() < 0.85:
            move = source.choice(view.legal)
            tried.append(move.but(dice=move.dice and move.dice[::-1]))
        else:
            keep = {"do": "keep", "dice": [source.choice((1, 2, 5))]}
            odd = [{"do": "roll"}, {"do": "bank"}, keep, keep | {"at": [0]}, {"do": "bank", "points": 50}]
            tried.append(zilch.Move(by=view.turn, **source.choice(odd)))
        return tried[-1]

    for number in range(25):
        records = []
        try:
            play_games(rules, (OwnBot("careless", careless),) * 2, 3, False, number, 1, records)
        except zilch.BotError as error:
            position, move = error.position, tried[-1]
            count = position.dice_needed(move)
            with pytest.raises(zilch.ZilchError):
                position.apply(move.with_dice((1,) * count) if count else move)
        else:
            assert zilch.replay(records[0]).result.over


def test_the_engine_rests_until_a_bot_asks_for_the_story(monkeypatch):
    asked, position = [], Log.position
    monkeypatch.setattr(Log, "position", lambda log, moves: asked.append(moves) or position(log, moves))

    def counting(view):
        assert view.scores[view.turn] + view.stake + view.choices[0].points == view.choices[0].total
        return view.legal[-1]

    zilch.simulate([counting, "points"], 2, {"target": 1000}, seed=1)
    assert not asked
    zilch.simulate([lambda view: view.legal[-1 if view.news else 0], "points"], 1, {"target": 500}, seed=1)
    assert asked
