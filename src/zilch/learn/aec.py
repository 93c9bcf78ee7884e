"""Any game of Zilch on the engine, as a PettingZoo environment."""

import secrets
from collections import Counter
from typing import Any, cast

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from numpy.typing import NDArray
from pettingzoo import AECEnv

from zilch.core.dice import spell
from zilch.core.errors import ZilchError, unknown
from zilch.core.game import Game
from zilch.core.moves import Move
from zilch.core.records import Record
from zilch.core.rules import RulesLike
from zilch.games import start
from zilch.games.zilch.play.table_moves import MOST_PLAYERS
from zilch.games.zilch.rule_set import Rules
from zilch.games.zilch.views.view import ZilchView
from zilch.strategy.simulator.dice import Stream

from .arguments import NOT_RESET, read_max_moves, read_seed, whole
from .layout import PASS, POINTS, Options, layout_of


class ZilchEnv(AECEnv[str, Any, Any]):
    """An agent is asked only when it has a choice. Those who are not on turn are asked first."""

    metadata = {"name": "zilch_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, rules: RulesLike, players: int, render_mode: str | None, max_moves: int) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ZilchError(unknown("render mode", render_mode, self.metadata["render_modes"]))
        rules, players = Rules.read(rules), whole("players", players, 1, MOST_PLAYERS)
        self.render_mode, self._max_moves = render_mode, read_max_moves(max_moves)
        self._layout = layout = layout_of(rules, players)
        self.action_names, self.observation_fields = layout.actions, dict(layout.fields)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.agents, self.agent_selection = [], self.possible_agents[0]
        self._action_spaces = {agent: Discrete(len(layout.actions)) for agent in self.possible_agents}
        self._observation_spaces = {
            agent: Dict(
                observation=layout.observation_space(), action_mask=Box(0, 1, (len(layout.actions),), np.int8)
            )
            for agent in self.possible_agents
        }
        self._start = start(Record(rules=dict(rules), players=tuple(self.possible_agents)))
        self._seed, self._number = secrets.randbits(64), -1

    def action_space(self, agent: str) -> Discrete[Any]:
        return self._action_spaces[agent]

    def observation_space(self, agent: str) -> Dict[Any]:
        return self._observation_spaces[agent]

    @property
    def game(self) -> Game:
        """The position."""
        if self._number < 0:
            raise ZilchError(NOT_RESET)
        return self._game

    @property
    def record(self) -> Record:
        return self.game.record(self._moves)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Without a seed, it begins the next game of the last one."""
        self._seed, self._number = (self._seed, self._number + 1) if seed is None else (read_seed(seed), 0)
        self._game, self._dice = self._start, Stream(self._seed, self._number)
        self._moves: list[Move] = []
        self._moves_by: Counter[str] = Counter()
        self._passed: set[str] = set()
        self.agents = list(self.possible_agents)
        self.rewards, self._cumulative_rewards = (dict.fromkeys(self.agents, 0.0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(self.agents, False) for _ in range(2))
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._play_until_a_choice()
        self._show()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        return {
            "observation": self._layout.observation(self._view(agent), agent),
            "action_mask": self._layout.mask(self._options if agent == self.agent_selection else {}),
        }

    def step(self, action: int | None) -> None:
        if not self.agents:
            raise ZilchError(NOT_RESET if self._number < 0 else "The game is over; call reset() for another.")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._play(self._layout.move_for(action, self._options, agent))
        self._play_until_a_choice()
        if self._game.result.over:
            self.terminations = dict.fromkeys(self.agents, True)
            self.rewards = {agent: self._reward(agent) for agent in self.agents}
            self._accumulate_rewards()
        elif self._is_cut_off:
            self.truncations = dict.fromkeys(self.agents, True)
        self._show()

    def render(self) -> str | None:
        """The scores, the newest events and the choices; printed if the render mode is `human`."""
        view = self._view(self.agent_selection)
        lines = [f"{view.title}, round {view.round}"]
        lines += [
            f"{'>' if side.name == view.turn else ' '} {side.name} {side.score:>7,}" for side in view.sides
        ]
        lines += [news.text for news in view.news[-3:]]
        if not view.over:
            lines += [f"The stake is {view.stake:,}, and {self.agent_selection} can:"]
            for action, move in sorted(self._options.items()):
                dice = f": {spell(move.dice)}" if move and move.dice else ""
                lines += [f"{action:>4}  {self.action_names[action]}{dice}"]
        if self.render_mode != "human":
            return "\n".join(lines)
        print(*lines, sep="\n", end="\n\n")
        return None

    def close(self) -> None:
        """Nothing is held open. PettingZoo asks for this wherever there is a `render`."""

    @property
    def _is_cut_off(self) -> bool:
        return self._moves_by[self.agent_selection] >= self._max_moves

    def _view(self, agent: str) -> ZilchView:
        return cast(ZilchView, self.game.view([agent]))

    def _play(self, move: Move | None) -> None:
        if move is None:
            self._passed.add(self.agent_selection)
            return
        if count := self._game.dice_needed(move):
            move = move.with_dice(self._dice.throw(count))
        self._game = self._game.apply(move)
        self._moves.append(move)
        self._moves_by[move.by] += 1
        # One who would not bet may think again when another has.
        self._passed.clear()

    def _play_until_a_choice(self) -> None:
        while up := self._game.up:
            pause = self._game.timers.pause
            waited_for = (player for player in (pause.players if pause else ()) if player not in self._passed)
            agent = self.agent_selection = next(waited_for, up[0])
            self._options: Options = self._layout.options(self._view(agent), agent)
            if len(self._options) > 1 or self._is_cut_off:
                return
            self._play(*self._options.values())
        self._options = {PASS: None}

    def _reward(self, agent: str) -> float:
        """They add up to 0. One who plays alone always wins, and gets their points a round instead."""
        view, players = self._view(agent), len(self.agents)
        if players == 1:
            return view.scores[agent] / view.round / POINTS
        share = (agent in view.winners) / len(view.winners)
        return (players * share - 1) / (players - 1)

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()
