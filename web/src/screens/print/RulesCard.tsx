import type { CheckedRules } from "../../api/types";
import { Notes, Odds, ScoringLines } from "../../shared/ScoringCard";

const LETTERS_AT_FULL_SIZE = 1500;

export function RulesCard({ checked: { card } }: { checked: CheckedRules }) {
  const letters = card.notes.join().length + 40 * card.lines.length;
  return (
    <div class="rules-card" style={{ "--fit": Math.min(1.25, Math.sqrt(LETTERS_AT_FULL_SIZE / letters)) }}>
      <h2>{card.title}: how we play</h2>
      <Notes notes={card.notes} />
      <ScoringLines card={card} />
      {card.odds.length > 0 && <h3 class="label">{card.odds_title}</h3>}
      <Odds card={card} />
    </div>
  );
}
