import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { ListedGame } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { keepGrades, useKeptGrades } from "./gradeMemory";
import { sameName } from "./pupils";

/** A player's grades in these games. Those that the device lacks are reviewed one at a time. */
export function useGrades(games: readonly ListedGame[], name: string) {
  const keptOf = useKeptGrades();
  const [problems, setProblems] = useState<Record<string, string>>({});
  const wanted = games.filter((game) => !keptOf(game) && !problems[game.id]);
  const [next] = wanted;
  useFetched(
    async () => next && keepGrades(next, await api.review(next.id)),
    next?.id,
    (error) => next && setProblems({ ...problems, [next.id]: (error as Error).message }),
  );
  const found = games.flatMap((game) => {
    const kept = keptOf(game);
    return kept ? [{ ...kept, game, grade: kept.grades.find((grade) => sameName(grade.name, name)) }] : [];
  });
  return { found, left: wanted.length, problem: Object.values(problems)[0], onAgain: () => setProblems({}) };
}
