import type { ListedGame } from "../../api/types";

/** Of unfinished games, those to go on with. History has the others too. */
export const resumable = (games: ListedGame[]) =>
  games.filter((game) => !(game.look_only || game.damaged || game.guests_import));

/** These games, and the room that this device left between its games; the newest first. */
export function withOpenRoom(unfinished: ListedGame[], finished: ListedGame[]) {
  const last = finished.find((game) => game.room);
  const isOpen = last?.room_goes_on && !last.seats.some((seat) => seat.mine && seat.removed);
  // Once the room has a next game or a lobby, that is the way back.
  if (!isOpen || unfinished.some((game) => game.room && game.played_at >= last.played_at)) return unfinished;
  return [...unfinished, last].sort((one, other) => other.played_at - one.played_at);
}
