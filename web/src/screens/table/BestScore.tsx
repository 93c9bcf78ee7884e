import { useEffect } from "preact/hooks";
import type { TableView } from "../../api/types";
import { points } from "../../shared/format";
import { recall, remember } from "../../shared/memory";

type Result = [game: string, score: number];

/** Sets a game played alone against the same player's others, by the same rules, that ended on this device. */
export function BestScore({ view, name }: { view: TableView; name: string }) {
  const score = view.scores[name] ?? 0;
  const memory = `best ${JSON.stringify([name, view.real_dice, view.rules])}`;
  const others = recall<Result[]>(memory, []).filter(([game]) => game !== view.id);
  // The runner-up is kept too, in case the best game is reopened or its end is taken back.
  useEffect(() => {
    const results: Result[] = [...others, [view.id, score]];
    remember(memory, results.sort(([, one], [, other]) => other - one).slice(0, 2));
  }, [memory, score]);

  const best = others[0]?.[1];
  return (
    <p class="caveat">
      {best === undefined
        ? "Play again, and try to beat it."
        : score > best
          ? `Your best on this device! The next best is ${points(best)}.`
          : `Your best on this device is ${points(best)}.`}
    </p>
  );
}
