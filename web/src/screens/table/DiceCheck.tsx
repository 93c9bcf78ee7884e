import { api } from "../../api/client";
import { checkDice } from "../../api/fair";
import type { Sheet, TableView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { Dialog } from "../../shared/Dialog";
import { Die } from "../../shared/Die";
import { download } from "../../shared/download";
import { IS_POCKET } from "../../shared/edition";
import { Icon } from "../../shared/Icon";
import "./dice-check.css";

/** During play, when the seed is still secret and only its hash can be shown. */
export function DiceHash({ view, onClose }: { view: TableView; onClose(): void }) {
  return (
    <Dialog title="Check the dice" onClose={onClose}>
      <div class="dice-check">
        <p>
          Every throw follows from a secret seed, which is revealed when the game is over. The closing screen
          can then check them all.
        </p>
        <Hash view={view} />
      </div>
    </Dialog>
  );
}

function Hash({ view }: { view: TableView }) {
  return view.commitment ? <small>The seed’s hash: {view.commitment}</small> : null;
}

export function DiceCheck({ view, sheet, onClose }: { view: TableView; sheet?: Sheet; onClose(): void }) {
  const record = useFetched(() => api.record(view.id), view.id);
  const findings = record ? checkDice(view, record) : [];
  const hasFailed = findings.some((finding) => finding.holds === false);
  const title = hasFailed ? "Something is wrong" : findings[0]?.holds ? "The dice check out" : "The dice";
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="dice-check">
        <ul>
          {findings.map(({ holds, text }) => (
            <li key={text} class="finding" data-holds={holds}>
              <Icon name={holds ? "check" : holds === false ? "close" : "card"} />
              {text}
            </li>
          ))}
        </ul>
        <small>
          Checked in this browser. It can show that no throw was changed after the hash was seen, but not that
          whoever {IS_POCKET ? "holds this device" : "runs the server"} never peeked.
        </small>
        <Hash view={view} />
        {sheet?.luck.map(({ who, faces, text }) => (
          <section key={who}>
            <h3>{who}</h3>
            <p>{text}</p>
            <ul class="face-counts">
              {faces.map((count, place) => (
                <li key={place} style={{ "--share": count / Math.max(...faces) }}>
                  <Die face={place + 1} />
                  <span class="for-readers">{place + 1}s: </span>
                  {count}
                </li>
              ))}
            </ul>
          </section>
        ))}
        <button
          type="button"
          class="pill"
          onClick={() => download("zilch-game.json", new Blob([JSON.stringify(record)]))}
        >
          Download the record
        </button>
      </div>
    </Dialog>
  );
}
