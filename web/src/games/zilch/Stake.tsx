import { SmallDice } from "../../shared/Die";
import { points } from "../../shared/format";
import "./stake.css";
import type { Choice, ZilchView } from "./types";

const KEEPS_SHOWN = 6;

/** The dice kept so far in this turn, and what is riding on the next roll. */
export function Stake({ view, choice }: { view: ZilchView; choice?: Choice }) {
  const stake = choice?.stake ?? view.stake;
  return (
    <div class="stake">
      <div class="stake-dice">
        <div class="kept-dice">
          <span class="label">Kept</span>
          <span class="kept-list">
            {view.kept.slice(-KEEPS_SHOWN).map((keep, place) => (
              <SmallDice key={place} dice={keep.dice} />
            ))}
            {view.kept.length === 0 && "—"}
          </span>
        </div>
        <p class="keeping clipped" aria-live="polite">
          {choice?.keep && (
            <>
              <strong>+{points(choice.points)}</strong>{" "}
              {choice.gains ? `and steal ${points(choice.gains)}` : `for ${choice.label}`}
            </>
          )}
        </p>
      </div>
      <p class="stake-total">
        <span class="label">Stake</span>
        <strong key={stake}>{points(stake)}</strong>
      </p>
    </div>
  );
}

/** With real dice, those who watch learn nothing of a turn until its total is in. */
export function AwaitedTotal({ view }: { view: ZilchView }) {
  return (
    <div class="stake">
      <p class="awaited-total clipped">Waiting for {view.turn}’s total…</p>
    </div>
  );
}

/** For children: the stake as a sum. */
export function Addition({ view, choice }: { view: ZilchView; choice?: Choice }) {
  const parts = choice?.addition ?? [];
  return (
    <p class="addition" aria-live="polite">
      {parts.length > 1 && `${parts.map(points).join(" + ")} = `}
      <strong>{points(choice?.stake ?? view.stake)}</strong>
    </p>
  );
}
