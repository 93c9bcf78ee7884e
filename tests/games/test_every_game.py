"""What the protocol promises, of every registered game."""

import pickle
from contextlib import suppress
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import zilch
from zilch import Move
from zilch.core.records import Team
from zilch.games import GAMES, find_game, positions
from zilch.strategy.bots import BOTS

from ..rigging import LoadedDice, assert_fields_make_up_the_view, thrown

# A game that is not listed is played under its presets as they are.
SHORTER = {
    "zilch": [{"target": 1000}],
    "bunco": [{"sets": 1}],
    "liars-dice": [{}, {"ones_wild": False}],
    "martinetti": [{"races": 2}, {"chips": 2}],
    "chicago": [{}, {"lives": 1}],
}
# Each of these is set at random, over the preset.
MIXED = {
    "bunco": {"wipeout": [True], "traveling_die": [True]},
    "liars-dice": {
        "dice_each": range(1, 7),
        **dict.fromkeys(("bid_ones", "palifico", "calza", "spot_on"), (False, True)),
    },
    "martinetti": dict.fromkeys(("one_roll", "no_raises", "claims"), (False, True)),
    "chicago": {"coasters": (False, True)},
}
MOST_MOVES = 20_000

pytestmark = pytest.mark.parametrize("name", GAMES)
sources = st.integers(0, 2**32).map(Random)
fewer = settings(max_examples=settings().max_examples // 4)


def any_rules(name, source):
    rules_type = find_game(name).rules_type
    while True:
        rules = {"preset": source.choice(list(rules_type.presets)), **source.choice(SHORTER.get(name, [{}]))}
        mixed = {
            key: source.choice(values) for key, values in MIXED.get(name, {}).items() if source.random() < 0.6
        }
        with suppress(zilch.InvalidRules):
            return rules_type.read(rules | mixed)


def any_start(name, source, has_bots=False):
    kind, rules = find_game(name), any_rules(name, source)
    counts = kind.player_counts
    count = source.choice([*counts[:4], source.choice(counts)])
    game = zilch.new_game([f"P{seat}" for seat in range(count)], rules, game=name)
    is_reported = name == "bunco" and not has_bots and source.random() < 0.5
    return game.start(game.setup.but(real_dice=True)) if is_reported else game


def random_play(game, source, leaving=0.01):
    """Each move and the position after it."""
    dice = LoadedDice(source.random())
    for _ in range(MOST_MOVES):
        if game.result.over:
            return
        legal = game.legal_moves()
        assert game.up
        assert set(game.up) <= {move.by for move in legal} <= set(game.playing)
        if source.random() < leaving:
            move = Move(by=source.choice(game.playing), do="leave")
        else:
            do = source.choice([do for do in sorted({move.do for move in legal}) for _ in range(weight(do))])
            move = thrown(game, source.choice([move for move in legal if move.do == do]), dice)
        game = game.apply(move)
        yield move, game
    raise AssertionError("The game did not end.")


def weight(do):
    return 10 if do in ("roll", "keep", "bank", "step", "bid", "pay", "win") else 2


def applies(game, move):
    try:
        game.apply(thrown(game, move, LoadedDice()))
    except zilch.IllegalMove as error:
        assert str(error).endswith(".")  # noqa: PT017
        return False
    return True


@fewer
@given(sources)
def test_random_play_ends_and_its_record_replays(name, source):
    start = any_start(name, source)
    steps = list(random_play(start, source))
    end, record = steps[-1][1], start.record(move for move, _ in steps)
    assert end.result.over
    assert end.legal_moves() == []
    assert end.up == ()
    assert set(end.result.winners) <= set(end.playing)
    assert zilch.replay(record.to_json()) == end
    assert end.sheet(positions(record)).names == start.setup.players


@fewer
@given(sources)
def test_only_the_listed_moves_apply(name, source):
    start = any_start(name, source)
    games = [start, *(game for _, game in islice(random_play(start, source), 200))]
    ever_legal = sorted({move for game in games for move in game.legal_moves()}, key=repr)
    for game in source.sample(games, min(15, len(games))):
        legal = game.legal_moves()
        others = source.sample(ever_legal, min(40, len(ever_legal)))
        tried = {*legal, *others, *(move.but(by="Stranger") for move in others[:3])}
        assert {move for move in tried if applies(game, move)} == set(legal)
        assert game.view_type(**vars(view := game.view(["P0"]))) == view
        assert set(game.view(["P0"]).legal) == {move for move in legal if move.by == "P0"}


@fewer
@given(sources)
def test_the_public_fields_and_a_seats_own_make_up_its_view(name, source):
    start = any_start(name, source)
    games = [start, *(game for _, game in islice(random_play(start, source, leaving=0.02), 200))]
    for game in [*source.sample(games, min(15, len(games))), games[-1]]:
        assert_fields_make_up_the_view(game, source)


@fewer
@given(sources)
def test_leavers_block_nobody_and_win_nothing(name, source):
    *_, (_, end) = steps = list(random_play(any_start(name, source), source, leaving=0.15))
    assert not {move.by for move, _ in steps if move.do == "leave"} & set(end.result.winners)
    assert end.result.winners or not end.playing


@fewer
@given(sources)
def test_placings_agree_with_winners_leavers_and_who_did_better(name, source):
    start = any_start(name, source)
    if start.takes_teams and len(players := start.setup.players) > 2 and source.random() < 0.5:
        teams = tuple(Team(name=f"T{team}", players=players[team::2]) for team in range(2))
        start = start.start(start.setup.but(teams=teams))
    games = [start, *(game for _, game in random_play(start, source, leaving=source.choice([0, 0.03])))]
    end = games.pop()
    placings, winners = end.result.placings, end.result.winners
    assert not games[-1].result.placings
    assert end.view(()).placings == placings
    assert {side for side, place in placings.items() if place == 1} == set(winners)
    assert set(placings) == set(end.result.scores if winners else ())

    stayed = {figures.side for player, figures in end.figures().items() if player in end.playing}
    rules = end.setup.rules
    is_knockout = name == "liars-dice" or (name == "chicago" and not (rules["rotation"] or rules["coasters"]))

    def rank(side):
        lasted = sum(game.result.scores[side] > 0 for game in games)
        merit = lasted if is_knockout else end.result.scores[side]
        return (2, 0) if side in winners else (1, merit) if side in stayed else (0, 0)

    assert placings == {side: 1 + sum(rank(other) > rank(side) for other in placings) for side in placings}


@fewer
@given(sources)
def test_bots_never_stall(name, source):
    game, dice = any_start(name, source, has_bots=True), LoadedDice(source.random())
    quick = [bot for bot in BOTS[name].values() if not bot.solves]
    bots = {player: source.choice(quick) for player in game.playing}
    for _ in range(MOST_MOVES):
        if game.result.over:
            break
        # As at a table, those who are not up have their chance first.
        chancers = game.timers.pause.players if game.timers.pause else ()
        wishes = (bots[player].play(game.view([player])) for player in (*chancers, *game.up))
        game = game.apply(thrown(game, next(filter(None, wishes)), dice))
    assert game.result.winners


def test_its_demonstration_has_a_caption_for_each_step(name):
    for preset in find_game(name).rules_type.presets:
        record, captions = find_game(name).demonstration(preset)
        assert len(list(positions(record))) == len(captions)


def test_the_wrong_number_of_players_is_told_the_right_one(name):
    counts = find_game(name).player_counts
    with pytest.raises(zilch.ZilchError, match=f"{counts[-1]}"):
        zilch.new_game([f"P{seat}" for seat in range(counts[-1] + 1)], game=name)


@fewer
@given(sources)
def test_a_position_is_a_dictionarys_key_and_can_be_pickled(name, source):
    start = any_start(name, source)
    moves, games = zip(*islice(random_play(start, source), 25), strict=True)
    number_of = {game: number for number, game in enumerate(games)}
    assert len(set(map(hash, games))) == len(games)
    assert number_of[zilch.replay(start.record(moves).to_json())] == len(games) - 1
    copy = pickle.loads(pickle.dumps(games[-1]))
    assert number_of[copy] == len(games) - 1
    assert copy.legal_moves() == games[-1].legal_moves()
