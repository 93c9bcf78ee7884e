import type { Schemas } from "../../api/types";
import { Die } from "../../shared/Die";
import { Face, portraitOf } from "../../shared/Face";
import type { LiarsView } from "./types";

export function BidShown({ bid }: { bid: Pick<Schemas["Bid"], "count" | "face"> }) {
  return (
    <span class="bid" role="img" aria-label={`${bid.count} of the face ${bid.face}`}>
      {bid.count} × <Die face={bid.face} />
    </span>
  );
}

/** Everybody's cup, with their newest bid beside it. */
export function Cups({ view }: { view: LiarsView }) {
  const players = Object.keys(view.scores).filter((name) => view.scores[name]);
  return (
    <ul class="cups" data-many={players.length > 4}>
      {players.map((name) => {
        const bid = view.bids.filter((one) => one.by === name).at(-1);
        return (
          <li key={name} style={{ "--seat": portraitOf(name, view.seats).colour }}>
            <span class="speech">{bid && <BidShown bid={bid} />}</span>
            <span class="cup" data-rolled={!view.to_roll.includes(name)}>
              <Face portrait={portraitOf(name, view.seats)} />
            </span>
            <span class="clipped">{name}</span>
          </li>
        );
      })}
    </ul>
  );
}

export function Showdown({ view, showdown }: { view: LiarsView; showdown: Schemas["Showdown"] }) {
  const hands = Object.entries(showdown.hands);
  return (
    <ul class="showdown" data-many={hands.length > 4}>
      {hands.map(([name, dice]) => (
        <li key={name} data-lost={showdown.losers.includes(name)} data-won={name === showdown.won_back}>
          <Face portrait={portraitOf(name, view.seats)} />
          <span class="clipped">{name}</span>
          <span class="shown-dice" role="img" aria-label={dice.join(", ")}>
            {[...dice].sort().map((face, place) => (
              <span key={place} data-counts={showdown.counted.includes(face)}>
                <Die face={face} />
              </span>
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}
