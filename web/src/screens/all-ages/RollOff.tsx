import type { Player } from "../../api/types";
import { SmallDice } from "../../shared/Die";
import { Face, portraitOf } from "../../shared/Face";
import "./all-ages.css";

export type Rounds = readonly Record<string, number>[];

/** What everybody rolled for who starts. It says nothing once the winner no longer sits first. */
export function RollOff({ rounds, seats }: { rounds: Rounds; seats: readonly Player[] }) {
  const diceOf = (name: string) => rounds.flatMap((round) => round[name.trim()] ?? []);
  const last = rounds.at(-1) ?? {};
  const first = seats[0]?.name ?? "";
  const stands = last[first.trim()] === Math.max(...Object.values(last));
  return (
    <div role="status">
      {stands && (
        <div class="roll-off" key={JSON.stringify(rounds)}>
          <strong>{first} starts!</strong>
          <ul>
            {seats
              .filter(({ name }) => diceOf(name).length)
              .map((seat) => (
                <li key={seat.name}>
                  <Face portrait={portraitOf(seat.name, seats)} />
                  <span class="for-readers">{seat.name}</span>
                  <SmallDice dice={diceOf(seat.name)} />
                </li>
              ))}
          </ul>
        </div>
      )}
    </div>
  );
}
