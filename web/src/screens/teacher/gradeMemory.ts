/** The grades that this device has had, since thirty reviews would keep a phone busy at every visit. */

import type { Schemas } from "../../api/types";
import { recall, remember, useRemembered } from "../../shared/memory";

const MOST_GAMES = 200;

interface Game {
  id: string;
  scores: Record<string, number>;
}

type Graded = Pick<Schemas["GradedReview"], "grades" | "exact">;

/** A correction changes the scores, and then the game is reviewed again. */
const keyOf = ({ id, scores }: Game) => `${id} ${Object.values(scores)}`;

export function keepGrades(game: Game, { grades, exact }: Graded) {
  const others = recall<[string, Graded][]>("grades", []).filter(([key]) => key !== keyOf(game));
  const people = grades.filter((grade) => !grade.is_bot);
  remember("grades", [[keyOf(game), { grades: people, exact }], ...others].slice(0, MOST_GAMES));
}

export function useKeptGrades() {
  const kept = new Map(useRemembered<[string, Graded][]>("grades", [])[0]);
  return (game: Game) => kept.get(keyOf(game));
}
