import { api } from "../../api/client";
import type { CheckedRules } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { countDice, percent, points } from "../../shared/format";
import { Notes, ScoringLines } from "../../shared/ScoringCard";
import { Figures } from "../coach/Effects";
import { Caveat, Thinking } from "../coach/Options";

export function StrategyCard({ checked, onError }: { checked: CheckedRules; onError(error: unknown): void }) {
  const strategy = useFetched(() => api.strategy(checked.rules), checked.rules, onError);
  if (!strategy) return <Thinking />;
  return (
    <>
      <h2>{strategy.title}: when to bank</h2>
      <p>
        To {points(Number(checked.rules.target))}. Find the dice you would roll next, and bank from this
        stake.
      </p>
      <table class="ruled">
        <thead>
          <tr>
            <th scope="col">
              To roll <small>and its risk</small>
            </th>
            {strategy.columns.map(({ title, detail }) => (
              <th key={title} scope="col">
                {title} <small>{detail}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {strategy.lines.map((line) => (
            <tr key={line.dice}>
              <th scope="row">
                {countDice(line.dice)} <small>{percent(line.zilch_chance)}</small>
              </th>
              {line.bank_from.map((stake, column) => (
                <td key={column}>{stake === null ? "never" : points(stake)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="two-up">
        <div>
          <Notes notes={strategy.notes} />
          <Figures strategy={strategy} />
          <Caveat doubt={strategy.doubt} />
        </div>
        <ScoringLines card={checked.card} />
      </div>
    </>
  );
}
