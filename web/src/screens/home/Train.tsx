import { Dialog } from "../../shared/Dialog";
import { Icon } from "../../shared/Icon";
import { go } from "../../shared/navigation";
import { Row } from "../../shared/Row";
import { Switch } from "../../shared/Switch";
import { howTodayStands } from "../teacher/puzzleMemory";
import { TutorSwitches } from "../teacher/TutorSwitches";
import { everyKey, gameOf, presetOf } from "./ruleChoice";
import type { HomeSetup } from "./useSetup";

/** The ways to learn a game, and to get better at it. */
export function Train({ setup, onClose }: { setup: HomeSetup; onClose(): void }) {
  const { choice, games } = setup;
  const presets = [presetOf(choice, games), ...(setup.menu?.presets ?? [])];
  // The lesson is a preset's, so house rules with another number of dice borrow one that has as many.
  const { dice } = everyKey(choice, games);
  const preset = presets.find((one) => !dice || one?.keys.dice === dice)?.name ?? "classic";
  return (
    <Dialog title="Train" onClose={onClose}>
      <ul class="rows">
        <Row
          picture={<Icon name="bulb" />}
          title="Show me how"
          detail={`${gameOf(choice, games)?.title ?? "The game"}, step by step.`}
          onClick={() => go(`/learn/${setup.game}?preset=${preset}`)}
        />
        <Row
          picture={<Icon name="star" />}
          title="Today’s puzzles"
          detail={howTodayStands()}
          onClick={() => go("/puzzles")}
        />
        <Row
          picture={<Icon name="crown" />}
          title="My progress"
          detail="Your grades, and your mistakes to try again."
          onClick={() => go("/progress")}
        />
        <Row
          picture={<Icon name="chart" />}
          title="Ask the coach"
          detail="Roll or bank? Tap in any throw of Zilch."
          onClick={() => go("/coach")}
        />
        {setup.menu?.has_coach && (
          <li class="row-line">
            <Switch
              icon="people"
              title="Coach at the table"
              detail="The odds, always a tap away."
              on={Boolean(setup.coach)}
              onChange={(coach) => setup.change({ coach })}
            />
          </li>
        )}
        {setup.menu?.has_coach && (
          <TutorSwitches names={setup.players.flatMap(({ name, bot }) => (bot || !name ? [] : [name]))} />
        )}
      </ul>
    </Dialog>
  );
}
