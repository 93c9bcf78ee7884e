import { points } from "../../shared/format";
import type { GameScreen } from "..";
import { ZilchScreen } from "./ZilchScreen";

const PHASES = { final_round: "Final round", last_round: "Last round" };

export const zilch: GameScreen = {
  Screen: ZilchScreen,
  subtitle: ({ phase, round, rules }) =>
    phase === "play" ? `Round ${round} · to ${points(rules.target ?? 0)}` : PHASES[phase],
  thrownAt: (view) => view.roll?.move ?? 0,
  playersOf: (view, name) => view.sides.find((side) => side.name === name)?.players ?? [],
  goal: (view) => view.rules.target,
  lastRoundRefusal: ({ phase }) => (phase === "play" ? undefined : `${PHASES[phase]} is already under way.`),
  keys: "R rolls, B banks, 1 to 6 pick a die by its place, U undoes, S skips a bot.",
};
