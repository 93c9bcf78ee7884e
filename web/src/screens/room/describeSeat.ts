import type { Seat } from "../../api/types";
import { capital } from "../../shared/format";
import { describeHelp } from "../all-ages/help";

export function describeSeat(seat: Seat) {
  const facts = [
    seat.mine && "this device",
    seat.host && "host",
    seat.stand_in ? "a bot is standing in" : seat.bot && `${seat.bot} bot`,
    describeHelp(seat).toLowerCase(),
    seat.late && "waiting for a place",
    seat.away && !seat.mine && "connection lost",
  ];
  return capital(facts.filter(Boolean).join(" · "));
}
