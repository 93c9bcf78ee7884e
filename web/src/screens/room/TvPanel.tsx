import { api } from "../../api/client";
import type { TableView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { GAMES } from "../../games";
import { Face, portraitOf } from "../../shared/Face";
import { RaceChart } from "../table/RaceChart";
import { Invitation } from "./Invitation";
import "./tv.css";

/** Beside the table on a big screen: who is next, the race, and how to join. */
export function TvPanel({ view }: { view: TableView }) {
  const sheet = useFetched(
    () => api.sheet(view.id),
    [view.scores, view.turn],
    () => {},
  );
  const next = GAMES[view.game].nextUp(view);
  return (
    <section class="tv-panel" aria-label="The race, and how to join">
      <p class="next-up">
        {next ? (
          <>
            <span class="label">Next</span>
            <Face portrait={portraitOf(next, view.seats)} />
            <strong class="clipped">{next}</strong>
          </>
        ) : (
          view.playing.length > 1 && <strong>Last turn!</strong>
        )}
      </p>
      <div class="race-panel">{sheet && <RaceChart view={view} sheet={sheet} tall />}</div>
      <Invitation code={view.code ?? ""} />
    </section>
  );
}
