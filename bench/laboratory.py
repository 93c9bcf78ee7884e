"""The simulator's speed beside a release's, and the learning environments' speed.

Run with .venv/bin/python in a git clone; the argument is the release's commit. The two take turns at
`zilch simulate`, on all cores, and each figure is the best of a few rounds.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

import zilch.learn

ROOT = Path(__file__).resolve().parent.parent
RELEASE, ROUNDS, SECONDS = "f8cd4bb", 3, 1.0
STEADY = (ROOT / "docs/bots.md").read_text().split("```python")[1].split("```")[0]
# Bots, rules, and enough games for a few seconds: here and in the release.
MATCHES = [
    ("steady.py:steady steady.py:steady", "classic", 3000, 300),
    ("steady.py:steady cautious", "classic", 3000, 300),
    ("cautious reckless", "cutthroat", 200, 100),
    ("points points", "classic", 10_000_000, 4_000_000),
    ("cautious reckless", "classic", 10_000_000, 4_000_000),
    ("perfect points", "classic", 10_000_000, 4_000_000),
    ("perfect perfect", "classic", 10_000_000, 4_000_000),
]
DUELS = [
    (1024, "classic", "points", False),
    (64, "classic", "points", False),
    (1024, "classic", "perfect", False),
    (1024, "classic", "points", True),
]


def sources_of(commit: str) -> Path:
    """They stay in .venv, and so does their compiled code."""
    folder = ROOT / ".venv" / f"release-{commit}"
    if not folder.exists():
        archive = folder.with_suffix(".zip")
        subprocess.run(["git", "archive", "--output", archive, commit, "src"], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, folder)
    return folder / "src"


def games_a_second(sources: Path, folder: str, bots: str, rules: str, games: int) -> float:
    command = f"-m zilch simulate {bots} --rules {rules} --games {games} --seed 1 --swap --json".split()
    settings = {"PYTHONPATH": os.pathsep.join([str(sources), *sys.path]), "ZILCH_HOME": folder}
    printed = subprocess.check_output([sys.executable, *command], cwd=folder, env=os.environ | settings)
    return games / json.loads(printed)["seconds"]


def compare_with(commit: str) -> None:
    print(f"{'Games a second':<48}{'here':>12}{commit:>12}{'ratio':>8}")
    both = ROOT / "src", sources_of(commit)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "steady.py").write_text(STEADY)
        for bots, rules, *counts in MATCHES:
            rounds = [
                [games_a_second(src, folder, bots, rules, n) for src, n in zip(both, counts, strict=True)]
                for _ in range(ROUNDS)
            ]
            here, there = np.max(rounds, axis=0)
            print(f"{f'{bots}, {rules}':<48}{here:>12,.0f}{there:>12,.0f}{here / there:>8.1f}", flush=True)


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
    compare_with(sys.argv[1] if sys.argv[1:] else RELEASE)
    print("\nSteps a second of processor time, at random")
    for count, rules, opponent, regret in DUELS:
        title = f"{count:,} duels against {opponent}{', with regret' * regret}"
        print(f"{title:<48}{of_duels(count, rules, opponent, regret):>12,.0f}", flush=True)
    print(f"{'env, classic':<48}{on_the_engine('classic'):>12,.0f}")
