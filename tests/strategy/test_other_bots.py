from random import Random

import pytest

import zilch
from zilch.strategy.bots import BOTS

from ..rigging import LoadedDice, played, thrown

GAMES = 60
MOST_MOVES = 20_000


def beats_random_play(name, bot, seed, rules=None):
    source, dice = Random(seed), LoadedDice(seed)
    game = zilch.new_game(["Bot", "Chance"][:: 1 if seed % 2 else -1], rules, game=name)
    for _ in range(MOST_MOVES):
        if game.result.over:
            return game.result.winners == ("Bot",)
        player = game.up[0]
        chances = [move for move in game.legal_moves() if move.by == "Chance"]
        wish = BOTS[name][bot].play(game.view(["Bot"])) if game.view(["Bot"]).legal else None
        move = wish if player == "Bot" or (wish and source.random() < 0.5) else source.choice(chances)
        game = game.apply(thrown(game, move, dice))
    raise AssertionError("The game did not end.")


@pytest.mark.parametrize("bot", ["cautious", "reckless"])
@pytest.mark.parametrize("name", ["liars-dice", "martinetti", "chicago"])
@pytest.mark.sampled(every=2)
def test_a_bot_clearly_beats_random_play(name, bot):
    # A coin would win 41 of 60 or more once in 300 tries.
    assert sum(beats_random_play(name, bot, seed) for seed in range(GAMES)) >= 41


def test_a_liar_sometimes_bids_a_face_that_it_lacks_and_challenges_the_impossible():
    play, bluffs = BOTS["liars-dice"]["reckless"].play, []
    for seed in range(40):
        hand = LoadedDice(seed)(5)
        game = played(f"A roll {''.join(map(str, hand))}, B roll 22222", game="liars-dice", ones_wild=False)
        bluffs.append(play(game.view(["A"])).face not in hand)
    assert 0 < sum(bluffs) < 20
    assert (
        play(played("A roll 33333, B roll 22222, A bid 6 3", game="liars-dice").view(["B"])).do == "challenge"
    )
