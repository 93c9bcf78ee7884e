"""Steps a second of processor time in the learning environments, at random. Run with .venv/bin/python."""

import time

import numpy as np

import zilch.learn

SECONDS = 1.0
CASES = [
    (1024, "classic", "points", False),
    (64, "classic", "points", False),
    (1024, "classic", "perfect", False),
    (1024, "classic", "points", True),
    (64, "arcade", "points", True),
]


def of_duels(count: int, rules: str, opponent: str, regret: bool) -> float:
    """Only `step` is timed, and a step that only resets its duel is not counted."""
    duels, random = zilch.learn.vector_env(count, rules, opponent, regret=regret), np.random.default_rng(1)
    (_, info), steps, seconds = duels.reset(seed=1), 0, 0.0
    while seconds < SECONDS:
        mask = info["action_mask"]
        actions = mask.argmax(1) + random.integers(mask.sum(1))
        began = time.process_time()
        _, _, ended, cut_off, info = duels.step(actions)
        seconds += time.process_time() - began
        steps += count - np.count_nonzero(ended | cut_off)
    return steps / seconds


def on_the_engine(rules: str) -> float:
    env, random = zilch.learn.env(rules), np.random.default_rng(1)
    env.reset(seed=1)
    steps, began = 0, time.process_time()
    while time.process_time() < began + SECONDS:
        seen, _, ended, cut_off, _ = env.last()
        if ended or cut_off:
            env.reset()
        else:
            env.step(random.choice(np.flatnonzero(seen["action_mask"])))
            steps += 1
    return steps / (time.process_time() - began)


if __name__ == "__main__":
    for count, rules, opponent, regret in CASES:
        title = f"{count:,} duels of {rules} against {opponent}{', with regret' * regret}"
        print(f"{title:<56}{of_duels(count, rules, opponent, regret):>12,.0f}", flush=True)
    print(f"{'env, classic':<56}{on_the_engine('classic'):>12,.0f}")
