import type { TableView } from "../../api/types";
import { Face, portraitOf } from "../../shared/Face";
import { listed } from "../../shared/format";
import { Icon } from "../../shared/Icon";
import { CALLS, signed, whoSays, wordFor } from "./calls";
import "./waiting.css";

/** For a screen without a seat: who calls what on the next roll, and who was right about the last. */
export function CallBoard({ view }: { view: TableView }) {
  const { forecasts } = view;
  if (!forecasts) return null;
  const most = Math.max(...Object.values(forecasts.points));
  const best = Object.keys(forecasts.points).filter((name) => forecasts.points[name] === most);
  return (
    <section class="call-board" aria-label="Calls">
      <p>
        <strong>{forecasts.open && forecasts.callers.length > 0 && forecasts.question}</strong>
        {most > 0 && (
          <span>
            Best forecaster{best.length > 1 && "s"}: <span class="clipped">{listed(best)}</span>{" "}
            {signed(most)}
          </span>
        )}
      </p>
      {CALLS.map((says) => {
        const judged = forecasts.judged.filter((call) => call.says === says);
        const [first] = judged;
        return (
          <div key={says} data-says={says}>
            <div class="calling">
              <strong>{wordFor(says, forecasts)}</strong>
              <Callers view={view} names={whoSays(says, forecasts)} letters={10} />
            </div>
            {first && (
              <div key={view.throws} class="judged" data-right={first.right}>
                <Icon name={first.right ? "check" : "close"} />
                <strong>
                  {first.right ? "Right" : "Wrong"} {signed(first.points)}
                </strong>
                <Callers view={view} names={judged.map((call) => call.by)} letters={0} />
              </div>
            )}
          </div>
        );
      })}
    </section>
  );
}

const MOST_NAMED = 2;

/** Where several names need more than so many `letters`, their faces will do: the scores name them. */
function Callers({ view, names, letters }: { view: TableView; names: string[]; letters: number }) {
  const areNamed = names.length === 1 || (names.length <= MOST_NAMED && names.join("").length <= letters);
  return (
    <ul class="callers">
      {names.map((name) => (
        <li key={name}>
          <Face portrait={portraitOf(name, view.seats)} />
          <span class={areNamed ? "clipped" : "for-readers"}>{name}</span>
        </li>
      ))}
    </ul>
  );
}
