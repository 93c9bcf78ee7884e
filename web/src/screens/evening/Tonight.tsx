import { api } from "../../api/client";
import { credentials } from "../../api/credentials";
import type { AnyView } from "../../api/types";
import type { Act } from "../../api/useTable";
import { Face } from "../../shared/Face";
import { counted } from "../../shared/format";
import { Icon } from "../../shared/Icon";
import { go } from "../../shared/navigation";
import { ShieldedButton } from "../../shared/ShieldedButton";
import { type Evening, halves, portraitsOf, type Standing } from "./evening";
import "./tonight.css";

interface Props {
  view: AnyView;
  evening: Evening;
  act: Act;
}

/** The standings between games, and who moved. */
export function Tonight({ view, evening, act }: Props) {
  const portrait = portraitsOf(evening, view.seats);
  return (
    <section class="tonight" aria-label="The evening’s standings" data-crowded={evening.standings.length > 8}>
      <div class="tonight-head">
        <h2>
          {evening.over ? "That evening" : "Tonight"} <small>after {counted(evening.games, "game")}</small>
        </h2>
        <Ending view={view} evening={evening} act={act} />
      </div>
      <ol>
        {evening.standings.map((one) => (
          <li key={one.name} data-leads={one.place === 1}>
            <span class="rank">{one.place}</span>
            <Face portrait={portrait(one.name)} />
            <span class="clipped">{one.name}</span>
            {evening.games > 1 && <Movement standing={one} />}
            {evening.games > 1 && (
              <small class="gained">{one.gained === null ? "" : `+${halves(one.gained)}`}</small>
            )}
            <strong>{halves(one.points)}</strong>
          </li>
        ))}
      </ol>
      <p>A point for each player beaten, half for a tie.</p>
    </section>
  );
}

function Ending({ view, evening, act }: Props) {
  // The TV's code opens no other page.
  if (evening.over && !credentials().code)
    return (
      <button type="button" class="pill" onClick={() => go(`/evening/${view.id}`)}>
        <Icon name="crown" />
        The podium
      </button>
    );
  if (!view.is_host || view.next) return null;
  return (
    <ShieldedButton class="pill" onPress={() => act(() => api.callItANight(view.id, true))}>
      <Icon name="moon" />
      Call it a night
    </ShieldedButton>
  );
}

function Movement({ standing: { moved } }: { standing: Standing }) {
  if (moved === null) return <small class="moved">new</small>;
  if (moved === 0) return null;
  const way = moved > 0 ? "up" : "down";
  return (
    <small class="moved" data-way={way}>
      <Icon name="up" />
      <span class="for-readers">{way} </span>
      {Math.abs(moved)}
    </small>
  );
}
