import type { Move } from "../../api/types";
import type { BuncoView, Table } from "./Tables";

/** The move with which this device can make a report for a table now. `at` names the seats that it is about. */
export function offer(view: BuncoView, table: Table, kind: string, at?: number[]): Move | undefined {
  const moves = view.legal.filter(
    (move) => move.do === kind && String(move.at ?? "") === String(at ?? "") && table.seats.includes(move.by),
  );
  // The host is offered everybody's. An undo would take a bot's move together with the one before it.
  const seatOf = (move: Move) => view.seats.find((seat) => seat.name === move.by);
  const ofPeople = moves.filter((move) => !seatOf(move)?.bot);
  return (ofPeople.find((move) => seatOf(move)?.mine) ?? ofPeople[0] ?? moves[0]) as Move | undefined;
}

export const seatsOf = (side: number) => [side, side + 2];

export function pairName(table: Table, side: number) {
  const people = seatsOf(side).flatMap((seat) => table.seats[seat] ?? []);
  return people.length ? [...people, "a ghost"].slice(0, 2).join(" and ") : "the ghosts";
}
