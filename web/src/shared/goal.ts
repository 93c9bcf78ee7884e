import type { Keys } from "../api/types";
import { counted, points } from "./format";

/** The highest target that there is. Beside a number of rounds, it stands for none. */
const OUT_OF_REACH = 1_000_000;

/** What a game is played to: a target, a number of rounds, or whichever comes first. 0 is none. */
export function goalOf(keys: Keys) {
  const [target, rounds] = [Number(keys.target ?? 0), Number(keys.rounds ?? 0)];
  return { target: rounds && target >= OUT_OF_REACH ? 0 : target, rounds };
}

/** To follow a game's name: " to 5,000", " over 10 rounds", or nothing. */
export function goalInWords(keys: Keys) {
  const { target, rounds } = goalOf(keys);
  if (!target) return rounds ? ` over ${counted(rounds, "round")}` : "";
  return ` to ${keys.exact_finish ? "exactly " : ""}${points(target)}${rounds ? `, in ${counted(rounds, "round")} at most` : ""}`;
}
