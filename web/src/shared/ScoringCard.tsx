import type { Card } from "../api/types";
import { SmallDice } from "./Die";
import { countDice, percent } from "./format";
import "./scoring-card.css";

const LINES_AT_FULL_SIZE = 20;
/** So few lines keep their names where it is narrow, since their dice may be mere examples. */
const FEW_LINES = 6;

export function ScoringLines({ card }: { card: Card }) {
  return (
    <ul class="scoring-lines" data-few={card.lines.length <= FEW_LINES}>
      {card.lines.map((line) => (
        <li key={line.label}>
          {line.dice.length > 0 && <SmallDice dice={line.dice} />}
          <span class={line.dice.length ? "scoring-name" : undefined}>{line.label}</span>
          <strong>{line.value}</strong>
        </li>
      ))}
    </ul>
  );
}

export function Notes({ notes }: { notes: readonly string[] }) {
  return (
    <ul class="notes">
      {notes.map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}

/** What fits beside the table. */
export function Reminder({ card }: { card: Card }) {
  if (card.lines.length <= 2) return <Notes notes={card.notes.slice(0, 5)} />;
  return (
    <div style={{ fontSize: `${Math.min(1, LINES_AT_FULL_SIZE / card.lines.length)}em` }}>
      <ScoringLines card={card} />
    </div>
  );
}

export function Odds({ card }: { card: Card }) {
  return (
    <dl class="odds" aria-label={card.odds_title}>
      {card.odds.map(({ dice, chance }) => (
        <div key={dice}>
          <dt>{countDice(dice)}</dt>
          <dd>{percent(chance)}</dd>
        </div>
      ))}
    </dl>
  );
}

export function ScoringCard({ card, withoutOdds }: { card: Card; withoutOdds?: boolean }) {
  return (
    <div class="scoring-card">
      <ScoringLines card={card} />
      <Notes notes={card.notes} />
      {!withoutOdds && card.odds.length > 0 && (
        <>
          <h3 class="label">{card.odds_title}</h3>
          <Odds card={card} />
        </>
      )}
    </div>
  );
}
