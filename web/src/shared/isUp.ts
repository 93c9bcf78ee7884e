import type { TableView } from "../api/types";

/** The people who play on this device. */
export const ownSeats = ({ seats, playing, look_only }: TableView) =>
  seats
    .filter(({ mine, bot, name }) => mine && !bot && !look_only && playing.includes(name))
    .map(({ name }) => name);

/** The one of them for whom the game is waiting. */
export const whoIsUp = (view: TableView) => view.up.find((name) => ownSeats(view).includes(name));

export const isUp = (view: TableView) => Boolean(whoIsUp(view));
