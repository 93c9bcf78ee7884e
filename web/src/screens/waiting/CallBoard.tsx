import type { TableView } from "../../api/types";
import { Face, portraitOf } from "../../shared/Face";
import { Icon } from "../../shared/Icon";
import { CALLS, signed, whoSays, wordFor } from "./calls";
import "./waiting.css";

/** For a screen without a seat: who calls what on the next roll, and who was right about the last. */
export function CallBoard({ view }: { view: TableView }) {
  const { forecasts } = view;
  if (!forecasts) return null;
  const [best] = Object.entries(forecasts.points).sort(([, one], [, other]) => other - one);
  return (
    <section class="call-board" aria-label="Calls">
      <p>
        <strong>{forecasts.open && forecasts.callers.length > 0 && forecasts.question}</strong>
        {best && best[1] > 0 && (
          <span>
            Best forecaster: <span class="clipped">{best[0]}</span> {signed(best[1])}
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
              <Callers view={view} names={whoSays(says, forecasts)} />
            </div>
            {first && (
              <div key={view.throws} class="judged" data-right={first.right}>
                <Icon name={first.right ? "check" : "close"} />
                <strong>
                  {first.right ? "Right" : "Wrong"} {signed(first.points)}
                </strong>
                <Callers view={view} names={judged.map((call) => call.by)} />
              </div>
            )}
          </div>
        );
      })}
    </section>
  );
}

const MOST_NAMED = 2;

/** A crowd is known by its faces, which stand beside their names among the scores. */
function Callers({ view, names }: { view: TableView; names: string[] }) {
  return (
    <ul class="callers">
      {names.map((name) => (
        <li key={name}>
          <Face portrait={portraitOf(name, view.seats)} />
          <span class={names.length > MOST_NAMED ? "for-readers" : "clipped"}>{name}</span>
        </li>
      ))}
    </ul>
  );
}
