import type { Card, TableView } from "../../api/types";
import { GAMES } from "../../games";
import { Face, portraitOf } from "../../shared/Face";
import { Reminder } from "../../shared/ScoringCard";
import { RaceChart } from "../table/RaceChart";
import { Invitation } from "./Invitation";
import "./tv.css";
import { useRace } from "./useRace";

/** Beside the table on a big screen: the race or a reminder of the rules, and how to join. */
export function TvPanel({ view, card }: { view: TableView; card?: Card }) {
  return (
    <section class="tv-panel" aria-label="The race, and how to join">
      {GAMES[view.game].race ? (
        <Race view={view} />
      ) : (
        <div class="tv-rules">{card && <Reminder card={card} />}</div>
      )}
      <Invitation code={view.code ?? ""} />
    </section>
  );
}

function Race({ view }: { view: TableView }) {
  const sheet = useRace(view);
  const next = GAMES[view.game].race?.nextUp(view);
  return (
    <>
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
    </>
  );
}
