import type { Move, TableView } from "../../api/types";
import { useRemembered } from "../../shared/memory";
import { toast } from "../../shared/Toasts";

const doubles = (move: Move) => move.do === "double_down";

/** Who has told the tutor in this game that they are sure without a Double Down. It would ask on most turns. */
export function useNeverDoubles(view: TableView) {
  const [noted, note] = useRemembered("never-doubles", { game: "", names: [] as string[] });
  const names = noted.game === view.id ? noted.names : [];

  function noteSure(by: string, moves: Move[]) {
    const couldDouble = view.legal.some((move) => move.by === by && doubles(move));
    if (!couldDouble || moves.some(doubles) || names.includes(by)) return;
    note({ game: view.id, names: [...names, by] });
    toast("For the rest of this game, the tutor will not push you to double down.");
  }
  return { neverDoubles: (by: string) => names.includes(by), noteSure };
}
