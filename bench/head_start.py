"""Does the coach's head start even out a duel of unequal bots? Run with .venv/bin/python."""

import zilch
from zilch.strategy.coach.head_start import fair_head_start
from zilch.strategy.simulator.fast import compiled_games
from zilch.strategy.solver.background import solved
from zilch.strategy.solver.solution import Solution

GAMES = 20_000
DUELS = (("rookie", "points"), ("rookie", "reckless"), ("reckless", "points"), ("cautious", "points"))
# None has an opening, since the simulator takes any score as opened.
RULES: dict[str, dict[str, object]] = {
    "classic to 2,000": {"target": 2000},
    "classic to 5,000": {"target": 5000},
    "classic to 10,000": {},
    "five-thousand, no opening": {"preset": "five-thousand", "opening": 0},
    "exactly 5,000": {"target": 5000, "exact_finish": True},
    "ten-turns": {"preset": "ten-turns"},
}


def share(solution: Solution, duel: tuple[str, str], lead: int) -> float:
    """The weaker bot's, which starts half of the games."""
    first = compiled_games(solution, duel, 1, False, (lead, 0))(0, GAMES // 2)[0]
    second = compiled_games(solution, duel[::-1], 2, False, (0, lead))(0, GAMES // 2)[1]
    return (first + second) / GAMES


print("The weaker bot's wins, the head start, and its wins with that:", ", ".join(map(" v ".join, DUELS)))
for title, rules in RULES.items():
    solution, cells = solved(zilch.Rules.read(rules)), []
    for duel in DUELS:
        lead = fair_head_start(solution, before := share(solution, duel, 0))
        cells.append(f"{before:5.1%} {lead:>+6,} {share(solution, duel, lead):5.1%}")
    print(f"{title:<26}", "   ".join(cells), flush=True)
