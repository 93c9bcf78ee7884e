"""Writes the presets' solutions into a folder, for the pocket edition. Run with .venv/bin/python."""

import argparse
from pathlib import Path

from zilch.games.zilch.rule_set import Rules
from zilch.strategy.solver.presets import shipped
from zilch.strategy.solver.shipped import Tables
from zilch.strategy.solver.solution import Solution


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--skip", action="append", default=[], choices=Rules.presets, help="a preset's own files to leave out"
    )
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    for name, rules in shipped().items():
        if rules.preset not in given.skip:
            size = (given.folder / name).write_bytes(Tables.of(Solution(rules)).write())
            print(f"{name}: {size // 1000} kB", flush=True)


if __name__ == "__main__":
    main()
