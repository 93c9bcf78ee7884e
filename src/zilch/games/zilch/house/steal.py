"""Steal Scoring: keep a combo that the turn before kept, and take half of what it banked."""

from pydantic import Field

from zilch.core.model import Model
from zilch.core.names import listed

from ..play.house_rule import HouseRule
from ..play.state import State
from ..rules.combos import NOTHING, NOTHING_LABEL, SINGLES
from ..rules.scoring import Keep


class Keys(Model):
    steal: bool = Field(
        default=False, title="Steal Scoring", description="Match a combo of the last bank to take half of it."
    )
    steal_singles: bool = Field(
        default=False, title="Steal with singles", description="A 1 or a 5 matches too."
    )


class Steal(HouseRule[State, Keys]):
    key = "steal"
    title = "Steal Scoring"

    def note(self, rules: Keys) -> str:
        combo = "any combo" if rules.steal_singles else "a combo of three or more dice"
        return f"keep {combo} that the turn before kept, and half of what it banked is yours at once."

    def pays(self, rules: Keys) -> None:
        return None

    def status(self, state: State) -> str:
        if not (names := self._open_to_theft(state)) or state.turn_before is None:
            return ""
        labels = [NOTHING_LABEL if name == NOTHING else state.scoring.combos[name].label for name in names]
        return f"{listed(labels, 'or').capitalize()} steals {state.turn_before.banked // 2:,}"

    def after_keep(self, state: State, keep: Keep) -> None:
        victim = state.turn_before
        if victim is None or set(keep.combos).isdisjoint(self._open_to_theft(state)):
            return
        loot = victim.banked // 2
        state.transfer(loot, source=victim.turn.side, to=state.turn.side)
        state.mark_turn(self.key)
        text = f"{state.player} stole {loot:,} from {state.sides[victim.turn.side].name}!"
        state.tell("steal", state.player, text)

    def _open_to_theft(self, state: State) -> list[str]:
        before = state.turn_before
        if before is None or self.key in state.turn.marks:
            return []
        names = {name: None for keep in before.turn.kept for name in keep.combos}
        with_singles = self.keys(state.rules).steal_singles
        return [name for name in names if with_singles or name not in SINGLES]
