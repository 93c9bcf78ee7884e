import { capital, points } from "../../shared/format";
import { goalOf } from "../../shared/goal";
import type { OwnScreen } from "../gameScreen";
import { prompt, spoken } from "./aloud";
import { Saloon } from "./Saloon";
import { diceOf, type ZilchView } from "./types";
import { ZilchScreen } from "./ZilchScreen";

const PHASES = { final_round: "Final round", last_round: "Last round" };

function subtitle({ phase, round, rules }: ZilchView) {
  if (phase !== "play") return PHASES[phase];
  const { target, rounds } = goalOf(rules);
  return `Round ${round}${rounds ? ` of ${rounds}` : ""}${target ? ` · to ${rules.exact_finish ? "exactly " : ""}${points(target)}` : ""}`;
}

export const zilch: OwnScreen<ZilchView> = {
  Screen: ZilchScreen,
  subtitle,
  thrownAt: (view) => view.roll?.move ?? 0,
  playersOf: (view, name) => view.sides.find((side) => side.name === name)?.players ?? [],
  cardTitle: "What scores",
  lingerMs: 1800,
  spoken,
  prompt,
  inLargePrint: "Big dice, the stake and two buttons.",
  realDice: {
    count: (view, move) =>
      view.house.find((rule) => rule.do === move.do)?.offers[0]?.dice.length ??
      view.choices[0]?.dice_left ??
      0,
    step: (view) => view.terms.step,
    blank: (view) => capital(view.words.zilch),
  },
  race: {
    goal: (view) => goalOf(view.rules).target,
    dice: diceOf,
    round: (view) => view.round,
    nextUp: (view) => view.next_up,
    lastRoundRefusal: (view) => view.cannot_call_last_round ?? undefined,
  },
  honours({ hero, culprit, dice_names: names }) {
    const honour = (title: string, fame: typeof hero, verb: string) =>
      fame && names.length
        ? [
            {
              title,
              who: names[fame.die] ?? "",
              text: fame.points ? `${verb} ${points(fame.points)}` : "looks guilty",
            },
          ]
        : [];
    return [...honour("The hero", hero, "earned"), ...honour("The culprit", culprit, "threw away")];
  },
  Shortcuts: Saloon,
  keys: (view) =>
    `R rolls, B banks, 1 to ${diceOf(view)} pick a die by its place, U undoes, C asks the coach, S skips a bot.`,
};
