"""Trains a small network to play classic Zilch, with NumPy alone, and plots its regret.

It learns by policy gradient, and the reward for each choice is minus its regret.
An argument gives the number of updates for each of the plot's rows.
"""

import sys

import numpy as np

import zilch.learn

DUELS, HIDDEN, ROWS, RATE = 512, 64, 12, 0.02
# A blunder at the game's end would drown all else, and an agent that is not curious settles too soon.
MOST_COST, CURIOSITY = 0.05, 0.004
UPDATES = int(sys.argv[1]) if len(sys.argv) > 1 else 300

random = np.random.default_rng(1)
duels = zilch.learn.vector_env(DUELS, "classic", opponent="points", regret=True)
seen, info = duels.reset(seed=1)

# Each layer's last row is its bias.
shapes = (seen.shape[1] + 1, HIDDEN), (HIDDEN + 1, len(duels.action_names))
layers = [random.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]
means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
# The network learns best from inputs that are all about 1.
scale = np.ones(seen.shape[1], np.float32)
for fields, factor in (("scores to_lead", 0.2), ("stake keep_points", 3), ("dice keep_dice_left faces", 0.4)):
    for field in fields.split():
        scale[duels.observation_fields[field]] = factor


def with_bias(values):
    return np.hstack([values, np.ones((len(values), 1), np.float32)])


def think(seen, mask):
    """The inputs of both layers, and each action's chance of being taken."""
    inputs = with_bias(seen * scale)
    hidden = with_bias(np.maximum(inputs @ layers[0], 0))
    scores = np.where(mask, hidden @ layers[1], -np.inf)
    odds = np.exp(scores - scores.max(1, keepdims=True))
    return inputs, hidden, odds / odds.sum(1, keepdims=True)


def learn(inputs, hidden, chances, actions, regrets, to_go):
    """Makes each action rarer in proportion to its regret, by a step of Adam. `to_go` falls from 1 to 0."""
    costs = regrets.clip(max=MOST_COST) + CURIOSITY * to_go**2 * np.log(chances[np.arange(DUELS), actions])
    slopes = (np.eye(chances.shape[1], dtype=np.float32)[actions] - chances) * costs[:, None]
    gradients = inputs.T @ ((slopes @ layers[1].T) * (hidden > 0))[:, :-1], hidden.T @ slopes
    for layer, gradient, mean, square in zip(layers, gradients, means, squares, strict=True):
        mean += 0.1 * (gradient - mean)
        square += 0.01 * (gradient**2 - square)
        layer -= RATE * to_go * mean / (np.sqrt(square) + 1e-6)


print("    Steps   Wins  Regret: the chance of winning that it gives away in a game")
for row in range(ROWS):
    regret = wins = games = 0
    for _ in range(UPDATES):
        inputs, hidden, chances = think(seen, info["action_mask"])
        actions = (chances / random.exponential(size=chances.shape)).argmax(1)
        seen, rewards, ended, _, info = duels.step(actions)
        learn(inputs, hidden, chances, actions, info["regret"].astype(np.float32), 1 - row / ROWS)
        regret, wins, games = regret + info["regret"].sum(), wins + (rewards > 0).sum(), games + ended.sum()
    regret, wins = regret / max(games, 1), wins / max(games, 1)
    print(
        f"{(row + 1) * UPDATES * DUELS:>9,} {wins:6.1%} {regret:6.1%} {'#' * round(min(regret, 0.2) * 300)}"
    )
