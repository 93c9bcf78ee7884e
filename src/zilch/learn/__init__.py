"""Environments for learning agents. The names in `__all__` are public; the modules beneath are not."""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Literal

if not (find_spec("gymnasium") and find_spec("pettingzoo")):
    raise ModuleNotFoundError(
        "zilch.learn needs Gymnasium and PettingZoo, which come with the extra `learn`. "
        "In Zilch's folder, run: pip install '.[learn]'"
    )

from zilch.core.errors import ZilchError, quoted
from zilch.core.rules import RulesLike

from .aec import ZilchEnv
from .arguments import MAX_MOVES
from .policy_bot import Policy, PolicyBot

if TYPE_CHECKING:
    from .vector import ZilchVectorEnv

__all__ = ["bot", "env", "vector_env"]


def env(
    rules: RulesLike = None, players: int = 2, *, render_mode: str | None = None, max_moves: int = MAX_MOVES
) -> ZilchEnv:
    """A PettingZoo AEC environment. A game is truncated when an agent is due and has made `max_moves`."""
    return ZilchEnv(rules, players, render_mode, max_moves)


def vector_env(
    count: int,
    rules: RulesLike = None,
    opponent: str = "points",
    *,
    regret: bool = False,
    on_illegal: Literal["raise", "lose"] = "raise",
    max_moves: int = MAX_MOVES,
) -> "ZilchVectorEnv":
    """A Gymnasium vector environment of compiled duels against a built-in bot.

    With `regret`, `info["regret"]` is the chance of winning that each action gave away.
    """
    from .vector import ZilchVectorEnv

    return ZilchVectorEnv(count, rules, opponent, regret, on_illegal, max_moves)


def bot(policy: Policy) -> PolicyBot:
    """A bot that asks `policy(observation, action_mask)` for an action whenever it has a choice."""
    if not callable(policy):
        raise ZilchError(f"A policy is a function of an observation and its mask, not {quoted(policy)}.")
    return PolicyBot(policy)
