import type { Sheet, TableView } from "../../api/types";
import { GAMES } from "../../games";
import { Face } from "../../shared/Face";
import { points } from "../../shared/format";
import { Icon } from "../../shared/Icon";
import { portraitOfSide } from "./portraitOfSide";

export const hasLeft = (view: TableView, side: string) =>
  !GAMES[view.game].playersOf(view, side).some((one) => view.playing.includes(one));

/** The best first. Of those who share a place, whoever got out first. */
export function sidesInOrder({ scores, placings }: TableView, exits: Sheet["exits"] | undefined) {
  const by = (figure: (side: string) => number | undefined) => (a: string, b: string) =>
    (figure(a) ?? 0) - (figure(b) ?? 0);
  return Object.keys(scores)
    .sort(by((side) => exits?.[side]?.round))
    .sort(by((side) => -(scores[side] ?? 0)))
    .sort(by((side) => placings[side]));
}

/** Each side's place and score, or in a knockout when it went out. A game that nobody won has no places. */
export function Placings({ view, exits }: { view: TableView; exits?: Sheet["exits"] }) {
  return (
    <ol class="standings" aria-label="Final scores">
      {sidesInOrder(view, exits).map((name) => {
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
              <strong class="outcome">{points(view.scores[name] ?? 0)}</strong>
            )}
          </li>
        );
      })}
    </ol>
  );
}
