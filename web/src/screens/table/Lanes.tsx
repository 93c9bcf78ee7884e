import type { Sheet, TableView } from "../../api/types";
import { Face } from "../../shared/Face";
import { counted } from "../../shared/format";
import { Icon } from "../../shared/Icon";
import "./lanes.css";
import { sidesInOrder } from "./Placings";
import { portraitOfSide } from "./portraitOfSide";

/** A lane for each player and a stretch of it for each round. In a knockout, it ends where they went out. */
export function Lanes({ view, sheet, legend }: { view: TableView; sheet: Sheet; legend: string }) {
  const rounds = Math.max(sheet.rounds.length, ...Object.values(sheet.exits ?? {}).map((exit) => exit.round));
  return (
    <div class="lanes" role="img" aria-label={`${legend} The score sheet has the figures.`}>
      {sidesInOrder(view, sheet.exits).map((name) => {
        const lasted = sheet.exits?.[name]?.round ?? rounds;
        const changes = Array.from(
          { length: lasted },
          (_, round) => sheet.rounds[round]?.[name]?.points ?? 0,
        );
        return (
          <div key={name} class="lane" data-won={view.winners.includes(name)}>
            <span style={{ width: `${(100 * lasted) / rounds}%` }}>
              {changes.map((change, round) => (
                <i key={round} data-change={Math.sign(change)} />
              ))}
              <span class="runner">
                <Face portrait={portraitOfSide(view, name)} />
                {view.winners.includes(name) && <Icon name="crown" />}
              </span>
            </span>
          </div>
        );
      })}
      <small>
        {counted(rounds, "round")}. {legend}
      </small>
    </div>
  );
}
