import { capital, points } from "../../shared/format";
import type { OwnScreen } from "..";
import { Saloon } from "./Saloon";
import type { ZilchView } from "./types";
import { ZilchScreen } from "./ZilchScreen";

const PHASES = { final_round: "Final round", last_round: "Last round" };

export const zilch: OwnScreen<ZilchView> = {
  Screen: ZilchScreen,
  subtitle: ({ phase, round, rules }) =>
    phase === "play" ? `Round ${round} · to ${points(rules.target ?? 0)}` : PHASES[phase],
  thrownAt: (view) => view.roll?.move ?? 0,
  playersOf: (view, name) => view.sides.find((side) => side.name === name)?.players ?? [],
  takesLatecomers: ({ phase, sides }) =>
    phase !== "final_round" && sides.every((side) => side.players.join() === side.name),
  cardTitle: "What scores",
  lingerMs: 1800,
  isThrow: (move) => move.do === "roll" || move.do === "sabotage",
  undoesTwo: ({ roll, news, moves_played, just_corrected }) =>
    Boolean(roll) && !just_corrected && news.some((one) => one.move === moves_played && one.kind === "bank"),
  realDice: {
    count: (view, move) => (move.do === "sabotage" ? 1 : (view.choices[0]?.dice_left ?? 0)),
    step: (view) => view.terms.step,
    blank: (view) => capital(view.words.zilch),
  },
  race: {
    goal: (view) => view.rules.target,
    round: (view) => view.round,
    nextUp: (view) => view.next_up,
    lastRoundRefusal: ({ phase }) =>
      phase === "play" ? undefined : `${PHASES[phase]} is already under way.`,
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
  keys: "R rolls, B banks, 1 to 6 pick a die by its place, U undoes, C asks the coach, S skips a bot.",
};
