import { api } from "../../api/client";
import type { AnyView, Schemas, Seat } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { portraitOf } from "../../shared/Face";
import { listed } from "../../shared/format";

export type Evening = Schemas["Evening"];
export type Standing = Schemas["Standing"];

/** Whatever changes the table, such as a correction, may change the standings. */
export const useEvening = (view: AnyView) => useFetched(() => api.evening(view.id), [view.id, view.rev]);

/** One game against bots is no evening yet. */
export const isWorthShowing = ({ games, standings }: Evening) =>
  standings.length > 1 && (games > 1 || standings.filter((one) => !one.bot).length > 1);

/** Those who have gone home keep their faces. */
export function portraitsOf({ standings }: Evening, seats: readonly Seat[] = []) {
  const sitters = [...seats, ...standings.filter((one) => !seats.some((seat) => seat.name === one.name))];
  return (name: string) => portraitOf(name, sitters);
}

export const halves = (points: number) =>
  `${Math.floor(points) || (points ? "" : 0)}${points % 1 ? "½" : ""}`;

export const pointsWon = (points: number) => `${halves(points)} point${points > 0 && points <= 1 ? "" : "s"}`;

const MOST_NAMED = 3;

export function headline({ standings, over }: Evening) {
  const best = standings.filter((one) => one.place === 1).map((one) => one.name);
  if (best.length === 0) return "No game was finished";
  const who = best.length > MOST_NAMED ? `${best.length} players` : listed(best);
  if (!over) return `${who} ${best.length > 1 ? "lead" : "leads"}`;
  return `${who} ${best.length > 1 ? "share" : "wins"} the night!`;
}

export const dateOf = ({ played }: Evening) =>
  played[0] ? new Date(played[0].played_at * 1000).toLocaleDateString([], { dateStyle: "full" }) : "";

/** Such as "Zilch ×2 · Chicago". */
export function gamesOf({ played }: Evening) {
  const titles = played.map((game) => game.title);
  const times = (title: string) => titles.filter((other) => other === title).length;
  return [...new Set(titles)].map((one) => (times(one) > 1 ? `${one}\u00a0×${times(one)}` : one)).join(" · ");
}

/** The podium from left to right. A tie shares a step, which is the wider for it, and leaves the next one out. */
export function stepsOf({ standings }: Pick<Evening, "standings">) {
  const at = (place: number) => standings.filter((one) => one.place === place);
  // Runners-up who tie stand on both sides, which keeps the champion in the middle.
  const half = Math.ceil(at(2).length / 2);
  return [at(2).slice(0, half), at(1), at(2).slice(half), at(3)].flatMap((players) => {
    const place = players[0]?.place;
    if (!place) return [];
    const rows = Math.ceil(Math.sqrt(players.length / (place === 1 ? 5 : 3)));
    const perRow = Math.ceil(players.length / rows);
    return { place, players, rows, perRow, width: perRow ** 0.75 * (place === 1 ? 1.3 : 1) };
  });
}

const [LETTERS_ACROSS_THE_PODIUM, SMALLEST_NAME, LARGEST_NAME] = [35, 0.7, 1.2];

/** In em: as large as fits this share of the podium's width, on two lines at most. */
export function nameSize(name: string, share: number) {
  const letters = Math.max(name.length / 2, ...name.split(/[ -]/).map((word) => word.length));
  return Math.min(LARGEST_NAME, Math.max(SMALLEST_NAME, (LETTERS_ACROSS_THE_PODIUM * share) / letters));
}
