import type { TableView } from "../../api/types";
import { GAMES } from "../../games";
import { portraitOf } from "../../shared/Face";

/** A team wears its first player's face. */
export function portraitOfSide(view: TableView, name: string) {
  return portraitOf(GAMES[view.game].playersOf(view, name)[0] ?? name, view.seats);
}
