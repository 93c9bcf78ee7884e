import type { TableView } from "../api/types";

/** Whether the player on turn is a person on this device. */
export const isUp = (view: TableView) =>
  !view.look_only && view.seats.some((seat) => seat.mine && !seat.bot && seat.name === view.turn);
