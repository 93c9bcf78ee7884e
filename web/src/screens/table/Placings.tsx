import type { Sheet, TableView } from "../../api/types";
import { GAMES } from "../../games";
import { Face } from "../../shared/Face";
import { points } from "../../shared/format";
import { Icon } from "../../shared/Icon";
import { portraitOfSide } from "./portraitOfSide";

export const hasLeft = (view: TableView, side: string) =>
  !GAMES[view.game].playersOf(view, side).some((one) => view.playing.includes(one));

/** Each side's place and score, or in a knockout when it went out. A game that nobody won has no places. */
export function Placings({ view, exits }: { view: TableView; exits?: Sheet["exits"] }) {
  const sides = Object.entries(view.scores).sort(
    ([a, aScore], [b, bScore]) => (view.placings[a] ?? 0) - (view.placings[b] ?? 0) || bScore - aScore,
  );
  return (
    <ol class="standings" aria-label="Final scores">
      {sides.map(([name, score]) => {
        const players = GAMES[view.game].playersOf(view, name);
        const exit = exits?.[name];
        const isLastIn = exits && !exit && view.winners.length > 0;
        return (
          <li key={name} data-won={view.winners.includes(name)}>
            <span class="rank">{view.placings[name]}</span>
            <Face portrait={portraitOfSide(view, name)} />
            <span class="clipped">
              {name}
              {players[0] !== name && <small> · {players.join(", ")}</small>}
            </span>
            {view.winners.includes(name) && <Icon name="crown" />}
            {hasLeft(view, name) && !exit && <small>left</small>}
            {exit || isLastIn ? (
              <small class="outcome">{exit ? `${exit.how} in round ${exit.round}` : "last one in"}</small>
            ) : (
              <strong class="outcome">{points(score)}</strong>
            )}
          </li>
        );
      })}
    </ol>
  );
}
