import { Face } from "../../shared/Face";
import { ordinal } from "../../shared/format";
import type { Portrait } from "../../shared/portraits";
import { CROWN, RAYS } from "./decorations";
import { type Evening, nameSize, pointsWon, stepsOf } from "./evening";

function Rays() {
  return (
    <svg class="rays" viewBox="-1 -1 2 2" aria-hidden="true">
      <radialGradient id="ray-light">
        <stop stop-color="currentcolor" stop-opacity="0.5" />
        <stop offset="1" stop-color="currentcolor" stop-opacity="0" />
      </radialGradient>
      <path d={RAYS} fill="url(#ray-light)" />
    </svg>
  );
}

export function Podium({ evening, portrait }: { evening: Evening; portrait(name: string): Portrait }) {
  const steps = stepsOf(evening);
  const wholeWidth = steps.reduce((sum, step) => sum + step.width, 0);
  return (
    <ol class="podium" aria-label="The podium">
      {steps.map(({ place, players, rows, perRow, width }) => (
        <li
          key={players[0]?.name}
          data-place={place}
          data-shared={rows > 1 ? "widely" : players.length > 1}
          style={{ flexGrow: width }}
        >
          {place === 1 && <Rays />}
          <ul>
            {players.map(({ name }) => (
              <li key={name} style={{ width: `${100 / perRow}%` }}>
                {place === 1 && (
                  <svg class="crown" viewBox="0 0 40 26" aria-hidden="true">
                    <path d={CROWN} />
                  </svg>
                )}
                <Face portrait={portrait(name)} />
                <strong style={{ fontSize: `${nameSize(name, width / wholeWidth / perRow)}em` }}>
                  {name}
                </strong>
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
