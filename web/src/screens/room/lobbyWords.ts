/** What a lobby tells its guests. */

import type { Seat } from "../../api/types";
import { listed } from "../../shared/format";
import { goalInWords } from "../../shared/goal";
import {
  everyKey,
  type GameRules,
  type Games,
  gameOf,
  hasOwnRules,
  pitchOf,
  presetOf,
} from "../home/ruleChoice";

export function rulesSummary(chosen: GameRules, games: Games, cardTitle: string) {
  const [game, preset] = [gameOf(chosen, games), presetOf(chosen, games)];
  if (!game || !preset) return undefined;
  const keys = everyKey(chosen, games);
  const { target, wild } = keys;
  const title = target || preset.name !== game.preset ? preset.title : game.title;
  const usual = target ? preset.blurb : pitchOf(chosen, games);
  return {
    heading: `${title}${target ? goalInWords(keys) : ""}${wild ? `, with ${wild}s wild` : ""}.`,
    detail: hasOwnRules(chosen.rules)
      ? `The host has changed the rules: see “${cardTitle}”, under the question mark.`
      : usual,
  };
}

export function welcome(seats: readonly Pick<Seat, "name" | "mine" | "late">[]) {
  const mine = seats.filter((seat) => seat.mine);
  const watching = mine.filter((seat) => seat.late).map((seat) => seat.name);
  if (!watching.length) return mine.length ? "You’re in!" : "";
  const most = seats.filter((seat) => !seat.late).length;
  const who = watching.length === mine.length ? "you" : listed(watching);
  return `This game seats ${most}, so ${who} will watch unless a place comes free.`;
}
