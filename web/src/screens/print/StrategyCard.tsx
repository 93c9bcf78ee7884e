import { api } from "../../api/client";
import type { CheckedRules } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { Caveat, Thinking } from "../../shared/CoachOptions";
import { capital, countDice, percent } from "../../shared/format";
import { goalInWords } from "../../shared/goal";
import { Notes, ScoringLines } from "../../shared/ScoringCard";
import { Figures } from "../coach/Effects";

export function StrategyCard({ checked, onError }: { checked: CheckedRules; onError(error: unknown): void }) {
  const strategy = useFetched(() => api.strategy(checked.rules), checked.rules, onError);
  if (!strategy) return <Thinking />;
  return (
    <>
      <h2>{strategy.title}: when to bank</h2>
      <p>
        {capital(goalInWords(checked.rules).trim())}. Find the dice you would roll next, and bank from this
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
              {line.in_words.map((stake, column) => (
                <td key={column}>{stake}</td>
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
