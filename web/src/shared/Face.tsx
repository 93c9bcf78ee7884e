import type { Player } from "../api/types";
import { ANIMALS, type Portrait, ROBOTS } from "./portraits";

type Sitter = Pick<Player, "name" | "bot" | "face"> & { stand_in?: boolean };

/** The portrait of a seat. One that chose none, as in the terminal, gets one that is still free. */
export function portraitOf(name: string, seats: readonly Sitter[]): Portrait {
  const chosen = (seat: Sitter) => (seat.bot && !seat.stand_in ? ROBOTS[seat.bot] : ANIMALS[seat.face ?? ""]);
  const seat = seats.find((one) => one.name === name);
  const own = seat && chosen(seat);
  if (own) return own;
  const free = Object.values(ANIMALS).filter((animal) => !seats.some((one) => chosen(one) === animal));
  // By name, since the seats move round with every game.
  const faceless = seats.filter((one) => !chosen(one)).map((one) => one.name);
  const place = faceless.sort().indexOf(name);
  return free[place % free.length] ?? (ANIMALS.fox as Portrait);
}

export function Face({ portrait }: { portrait: Portrait }) {
  return (
    <svg class="face" viewBox="0 0 64 64" aria-hidden="true">
      <circle cx="32" cy="32" r="32" fill={portrait.colour} />
      {portrait.drawing}
    </svg>
  );
}
