import type { ListedGame } from "../../api/types";

/** Of unfinished games, those to go on with. History has the others too. */
export const resumable = (games: ListedGame[]) =>
  games.filter((game) => !(game.look_only || game.damaged || game.guests_import));
