/** What this device remembers of setting up: on the first screen, and in the rooms that it has hosted. */

import type { Keys } from "../../api/types";
import { recall, remember } from "../../shared/memory";
import { afterSaving, type RuleChoice } from "./ruleChoice";
import type { SeatedPlayer } from "./seating";

export interface Setup extends RuleChoice {
  players: SeatedPlayer[];
  diceNames?: string[];
  coach?: boolean;
}

type Room = [code: string, choice: RuleChoice];

const MOST_ROOMS = 5;
const FIRST: Setup = {
  game: "zilch",
  players: [
    { name: "Player 1", face: "fox" },
    { name: "Biscuit", bot: "rookie" },
  ],
  rules: { preset: "classic", target: 5000 },
  earlier: [],
};

const recallRooms = () => recall<Room[]>("room setups", []);

export const recallSetup = (): Setup => ({ ...FIRST, ...recall<Partial<Setup>>("setup", {}) });

export const changeSetup = (changes: Partial<Setup>) => remember("setup", { ...recallSetup(), ...changes });

/** A room begins with the first screen's choices. */
export const recallRoom = (code: string): RuleChoice =>
  recallRooms().find(([one]) => one === code)?.[1] ?? recallSetup();

export function rememberRoom(code: string, choice: RuleChoice) {
  const others = recallRooms().filter(([one]) => one !== code);
  remember("room setups", [[code, choice], ...others].slice(0, MOST_ROOMS));
}

/** A player who was renamed sits down under the new name. */
export function noteRenaming(name: string, to: string) {
  const is = (one: string | undefined, other: string) => one?.trim().toLowerCase() === other.toLowerCase();
  const { players } = recallSetup();
  if (is(name, to) || !players.some((one) => is(one.name, to)))
    changeSetup({ players: players.map((one) => (is(one.name, name) ? { ...one, name: to } : one)) });
  const me = recall<{ name?: string }>("me", {});
  if (is(me.name, name)) remember("me", { ...me, name: to });
}

/** A name stands for the same rules wherever it was chosen. Without `rules`, it was deleted. */
export function noteSaving(game: string, name: string, rules?: Keys) {
  changeSetup(afterSaving(recallSetup(), game, name, rules));
  remember(
    "room setups",
    recallRooms().map(([code, choice]) => [code, afterSaving(choice, game, name, rules)]),
  );
}
