"""Many compiled duels against a built-in bot, as a Gymnasium vector environment."""

from functools import partial
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from zilch.core.errors import IllegalMove, ZilchError, unknown
from zilch.core.rules import RulesLike
from zilch.games.zilch.rule_set import Rules
from zilch.strategy.bots import find_bot
from zilch.strategy.simulator.match import why_the_engine
from zilch.strategy.simulator.progress import SOLVING, progress_lines
from zilch.strategy.simulator.setting import GAME, match_of, new_room
from zilch.strategy.solver.background import fully_solved
from zilch.strategy.solver.menus import Flags, Floats, Ints
from zilch.strategy.solver.solution import Solution
from zilch.strategy.solver.threads import Watch

from .arguments import NOT_RESET, read_max_moves, read_seed, whole
from .duels import ALL_LEGAL, DUEL, Batch, Columns, Step, step_all
from .keeps import keeps_of
from .layout import Observation, layout_of

MOST_DUELS = 1_000_000
_ON_ILLEGAL = ("raise", "lose")
_USE_ENV = "zilch.learn.env plays any rules against any opponent"


class ZilchVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Duel `n` plays the games `n`, `n + count` and so on of a simulation in which the seats swap."""

    def __init__(
        self, count: int, rules: RulesLike, opponent: str, regret: bool, on_illegal: str, max_moves: int
    ) -> None:
        self.num_envs = count = whole("count", count, 1, MOST_DUELS)
        rules, max_moves = Rules.read(rules), read_max_moves(max_moves)
        if on_illegal not in _ON_ILLEGAL:
            raise ZilchError(unknown("on_illegal", on_illegal, _ON_ILLEGAL))
        if not isinstance(opponent, str) or ":" in opponent:
            raise ZilchError(f"The opponent must be the name of a built-in bot; {_USE_ENV}.")
        # The agent's seat is given to a bot, which never plays, so that the tables for regret are made.
        bots = ("perfect" if regret else "rookie", find_bot("zilch", opponent))
        with progress_lines() as report:
            solution = _solution_for(rules, bots, partial(report, SOLVING, 1))
        self.regret_is_exact = regret and not solution.doubt
        self._reports_regret, self._has_games = regret, False

        self._layout = layout = layout_of(rules, 2)
        self.action_names, self.observation_fields = layout.actions, dict(layout.fields)
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
        self.single_action_space = Discrete(len(layout.actions))
        self.single_observation_space = layout.observation_space()
        self.action_space = batch_space(self.single_action_space, count)
        self.observation_space = batch_space(self.single_observation_space, count)

        self._match = match_of(solution, bots, 0, True, ())
        self._room = new_room(self._match.menus, 2, solution.turns.near_horizon + self._match.menus.biggest)
        self._batch = Batch(
            keeps=keeps_of(rules),
            columns=Columns(*(layout.fields[name].start for name in Columns._fields)),
            rounds=rules.rounds,
            max_moves=max_moves,
            illegal_loses=on_illegal == "lose",
            duels=np.zeros(count, DUEL),
            games=np.zeros(count, GAME),
            seats=np.zeros((count, 2, 3), np.int64),
            chances=np.zeros((len(layout.actions), 2)),
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        if options and "reset_mask" in options:
            raise ZilchError("The duels reset themselves, so reset() takes no reset_mask.")
        super().reset(seed=None if seed is None else (seed := read_seed(seed)))
        dice = self.np_random.integers(2**63) if seed is None else seed
        self._match, self._has_games = self._match._replace(seed=np.uint64(dice)), True
        duels = self._batch.duels
        duels["next_game"], duels["is_due_to_reset"] = np.arange(self.num_envs), True
        # The very first step compiles.
        with progress_lines():
            step = self._step(np.zeros(self.num_envs, np.int64))
        return step.observations, self._info(step)

    def step(self, actions: ArrayLike) -> tuple[Observation, Floats, Flags, Flags, dict[str, Any]]:
        if not self._has_games:
            raise ZilchError(NOT_RESET)
        actions = np.asarray(actions)
        if actions.shape != (self.num_envs,) or actions.dtype.kind not in "iu":
            raise IllegalMove(
                f"The actions should be whole numbers in the shape ({self.num_envs},), "
                f"not {actions.dtype} in the shape {actions.shape}."
            )
        step = self._step(actions.astype(np.int64))
        return step.observations, step.rewards, step.terminations, step.truncations, self._info(step)

    def _step(self, actions: Ints) -> Step:
        count = self.num_envs
        step = Step(
            observations=np.zeros(self.observation_space.shape or (), np.float32),
            masks=np.zeros((count, len(self.action_names)), np.int8),
            rewards=np.zeros(count),
            terminations=np.zeros(count, np.bool_),
            truncations=np.zeros(count, np.bool_),
            regrets=np.zeros(count if self._reports_regret else 0),
        )
        if (slot := step_all(self._match, self._room, self._batch, actions, step)) != ALL_LEGAL:
            legal = range(self._batch.duels[slot]["first_action"], self._batch.duels[slot]["stop_action"])
            raise self._layout.refusal(actions[slot], legal, f"duel {slot}")
        return step

    def _info(self, step: Step) -> dict[str, Any]:
        """Beside each key, Gymnasium's wrappers expect one that says which duels have it."""
        info = {"action_mask": step.masks, **({"regret": step.regrets} if self._reports_regret else {})}
        return info | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in info}


def _solution_for(rules: Rules, bots: tuple[str, ...], watch: Watch) -> Solution:
    solution = Solution(rules)
    if not (reason := why_the_engine(solution, ())) and "perfect" in bots:
        solution = fully_solved(rules, watch)
        reason = why_the_engine(solution, bots)
    if reason:
        raise ZilchError(f"The vector environment cannot play this, since {reason}; {_USE_ENV}.")
    return solution
