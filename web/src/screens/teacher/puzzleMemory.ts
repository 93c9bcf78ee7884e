/** The puzzles that this device has played. */

import { counted } from "../../shared/format";
import { recall, remember, useRemembered } from "../../shared/memory";

export const PUZZLES_A_DAY = 5;

/** By date, the place of each chosen option. The best is at 0. */
export type Played = Record<string, number[]>;

export const usePlayed = () => useRemembered<Played>("puzzles", {})[0];

/** The first answer stands, also one that another tab gave. */
export function notePick(date: string, puzzle: number, place: number) {
  const played = recall<Played>("puzzles", {});
  const picks = played[date] ?? [];
  remember("puzzles", { ...played, [date]: puzzle === picks.length ? [...picks, place] : picks });
}

const dayOf = (ms: number) => new Date(ms).toISOString().slice(0, 10);

/** The device's own day. */
export const today = () => dayOf(Date.now() - 60_000 * new Date().getTimezoneOffset());

const dayBefore = (date: string) => dayOf(Date.parse(date) - 86_400_000);

export const countRight = (picks: readonly number[]) => picks.filter((place) => place === 0).length;

/** Days in a row with every puzzle played. It stands until a whole day has been missed. */
export function streakOn(date: string, played: Played) {
  const isDone = (day: string) => played[day]?.length === PUZZLES_A_DAY;
  let streak = 0;
  for (let day = isDone(date) ? date : dayBefore(date); isDone(day); day = dayBefore(day)) streak++;
  return streak;
}

/** It says which were right, and nothing of any position. */
export function resultToShare(date: string, played: Played) {
  const [picks, streak] = [played[date] ?? [], streakOn(date, played)];
  const marks = picks.map((place) => (place === 0 ? "✅" : "❌")).join("");
  return `Zilch puzzles ${date} ${marks} ${countRight(picks)}/${PUZZLES_A_DAY}${streak > 1 ? ` 🔥${streak}` : ""}`;
}

export function howTodayStands() {
  const played = recall<Played>("puzzles", {});
  const [picks, streak] = [played[today()] ?? [], streakOn(today(), played)];
  const left = PUZZLES_A_DAY - picks.length;
  const stand = !left
    ? `Done: ${countRight(picks)} of ${PUZZLES_A_DAY} right.`
    : picks.length
      ? `${left} still to play.`
      : "Five tricky throws of Zilch.";
  return streak ? `${stand} Streak: ${counted(streak, "day")}.` : stand;
}
