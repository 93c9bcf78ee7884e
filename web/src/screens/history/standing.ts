import type { ListedGame } from "../../api/types";
import { ordinal, points } from "../../shared/format";

type Result = Pick<ListedGame, "over" | "turn" | "scores" | "placings">;

export const isInLobby = (game: Result) => !game.over && game.turn === null;

/** A game in one line: best first once it is won, and by place where scores do not tell, as in a knockout. */
export function standing(game: Result) {
  const sides = Object.entries(game.scores)
    .map(([name, score]) => ({ name, score, place: game.placings[name] ?? 0 }))
    .sort((one, other) => one.place - other.place);
  const byPlace = sides.some((one) =>
    sides.some((other) => one.place < other.place && one.score <= other.score),
  );
  const words = sides.map(({ name, score, place }) =>
    isInLobby(game) ? name : byPlace ? `${ordinal(place)} ${name}` : `${name}: ${points(score)}`,
  );
  return words.join(" · ") || "An empty room";
}
