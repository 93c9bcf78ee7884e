import type { TableView } from "../../api/types";
import { GAMES } from "../../games";
import { portraitOf } from "../../shared/Face";
import { inTeamColour } from "../../shared/teams";

/** A team wears its first player's face. */
export function portraitOfSide(view: TableView, name: string) {
  const players = GAMES[view.game].playersOf(view, name);
  return inTeamColour(portraitOf(players[0] ?? name, view.seats), name, players);
}

/** Each of a side's players, in its colour. */
export function portraitsOfSide(view: TableView, name: string) {
  const players = GAMES[view.game].playersOf(view, name);
  return players.map((player) => ({
    player,
    portrait: inTeamColour(portraitOf(player, view.seats), name, players),
  }));
}
