"""Random rules, seatings and games for the property tests."""

from contextlib import suppress
from random import Random

from hypothesis import strategies as st

import zilch

from ...rigging import LoadedDice, thrown

KEYS = {
    "preset": list(zilch.Rules.presets),
    "single_five": [0, 75],
    "more_of_a_kind": ["add", "none", [1000, 2000, 3000], [[1100, 300, 400, 500, 600, 700], 0, 3000]],
    "three_pairs": [0, 750],
    "quad_pair_is_three_pairs": [False],
    "two_triples": [2500],
    "full_house": [750],
    "low_straight": [500],
    "nothing": [500],
    "wild": [1, 3],
    "final_round": [False],
    "win_margin": [200],
    "final_single_roll": [True],
    "opening": [350],
    "min_bank": [300],
    "hot_dice": ["must"],
    "third_zilch_penalty": [100],
    "steal": [True],
    "steal_singles": [True],
    "double_down": ["total", "turn"],
    "sniper": [True],
    "sabotage": [True],
    "turn_seconds": [30],
    "catch_seconds": [15],
    "bet": [100],
    "piggyback": [True],
    "dice": [5],
    "add_to_set": [True],
    "keep_all": [True],
    "confirm": [True],
    "exact_finish": [True],
    "instant_win": [["5x1", "5x4"], ["4x6"]],
    "equal_turns": [True],
    "rounds": [1, 4],
}
MOST_MOVES = 20_000


def random_rules(source):
    """A mix that is refused is drawn again."""
    while True:
        keys = {key: source.choice(values) for key, values in KEYS.items() if source.random() < 0.4}
        with suppress(zilch.InvalidRules):
            return zilch.Rules.read({**keys, "target": source.choice([500, 1500])})


@st.composite
def new_games(draw):
    # One drawn seed spreads the mixes evenly, where Hypothesis would favour few keys and few players.
    source = Random(draw(st.integers(0, 2**32)))
    rules = random_rules(source)
    players = list("ABCDEFGHIJKL"[: source.choice([1, 2, 2, 3, 4, 5, 12])])
    in_teams = len(players) > 2 and source.random() < 0.35
    teams = {"Red": players[::2], "Blue": players[1::2]} if in_teams else None
    return zilch.new_game(players, rules, teams=teams), source


def random_game(game, source):
    """Each step of a game of random legal moves and the odd leaver, as (before, move, after)."""
    dice = LoadedDice(source.random())
    for _ in range(MOST_MOVES):
        if game.result.over:
            return
        legal, luck = game.legal_moves(), source.random()
        if luck < 0.01:
            move = zilch.Move(by=source.choice(game.playing), do="leave")
        elif luck < 0.015 and game.view([]).phase == "play":
            move = zilch.Move(by=game.result.turn, do="last_round")
        else:
            weights = {move.do: 12 if move.do in ("roll", "keep", "bank") else 1 for move in legal}
            (do,) = source.choices(list(weights), list(weights.values()))
            move = thrown(game, source.choice([move for move in legal if move.do == do]), dice)
        after = game.apply(move)
        yield game, move, after
        game = after
    raise AssertionError("The game did not end.")
