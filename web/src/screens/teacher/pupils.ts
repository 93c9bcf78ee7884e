/** Whose games can have grades. */

import type { ListedGame } from "../../api/types";

/** As in the players' figures, case does not tell people apart. */
export const sameName = (one: string, other: string) => one.toLowerCase() === other.toLowerCase();

export const mayBeGraded = (game: ListedGame) =>
  game.has_review && !game.abandoned && !game.guests_import && Object.keys(game.scores).length > 1;

export const peopleOf = (game: ListedGame) => game.seats.filter((seat) => !seat.bot || seat.stand_in);

/** Those of this device first, and then the most recent. */
export function playersIn(games: readonly ListedGame[]) {
  const seats = games.flatMap(peopleOf).sort((one, other) => Number(other.mine) - Number(one.mine));
  return seats
    .map(({ name }) => name)
    .filter((name, at, all) => all.findIndex((one) => sameName(one, name)) === at);
}
