import type { Seat, TableView } from "../../api/types";

interface Sitting {
  rev?: number;
  /** Whom this device plays. Without one it only watches. */
  player?: string;
  /** Those of the table that the position comes from, for their faces. */
  seats?: readonly Seat[];
}

const UNMARKED = {
  stand_in: false,
  dont_wait: false,
  late: false,
  away: false,
  removed: false,
  host: false,
  head_start: 0,
  kids_help: false,
};

/** A game's own view as a table's, for a position that is at no table. */
export function asTable(position: object, { rev = 0, player, seats }: Sitting): TableView {
  const view = position as TableView;
  const sitters = seats ?? Object.keys(view.scores).map((name) => ({ name, bot: null, face: null }));
  return {
    ...view,
    id: "",
    seq: rev,
    rev,
    next: null,
    seats: sitters.map(({ name, bot, face }) => ({
      name,
      bot: name === player ? null : bot,
      face,
      mine: name === player,
      ...UNMARKED,
    })),
    playing: sitters.map(({ name }) => name),
    up: view.turn ? [view.turn] : [],
    real_dice: false,
    is_host: false,
    can_undo: false,
    dice_names: [],
    clock: null,
    pause: null,
  };
}
