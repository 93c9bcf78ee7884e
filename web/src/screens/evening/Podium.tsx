import { Face } from "../../shared/Face";
import { ordinal } from "../../shared/format";
import type { Portrait } from "../../shared/portraits";
import { CROWN, type Evening, pointsWon, stepsOf } from "./evening";

export function Podium({ evening, portrait }: { evening: Evening; portrait(name: string): Portrait }) {
  return (
    <ol class="podium" aria-label="The podium">
      {stepsOf(evening).map(({ place, players, width }) => (
        <li
          key={place}
          data-place={place}
          data-shared={players.length > 4 ? "widely" : players.length > 1}
          style={{ flexGrow: width }}
        >
          <ul>
            {players.map(({ name }) => (
              <li key={name}>
                {place === 1 && (
                  <svg class="crown" viewBox="0 0 40 26" aria-hidden="true">
                    <path d={CROWN} />
                  </svg>
                )}
                <Face portrait={portrait(name)} />
                <strong>{name}</strong>
              </li>
            ))}
          </ul>
          <p class="podium-step">
            <strong>{ordinal(place)}</strong> {pointsWon(players[0]?.points ?? 0)}
          </p>
        </li>
      ))}
    </ol>
  );
}
