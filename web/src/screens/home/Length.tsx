import type { CheckedRules } from "../../api/types";
import { counted, points } from "../../shared/format";
import { goalOf } from "../../shared/goal";
import { Icon } from "../../shared/Icon";
import type { Lengths, Length as Name } from "./ruleChoice";

interface Props {
  checked: CheckedRules;
  lengths: Lengths;
  target: number;
  sides: number;
  onChange(length: Name): void;
}

export function Length({ checked, lengths, target, sides, onChange }: Props) {
  const all = Object.entries(lengths) as [Name, number][];
  const distinct = all.filter(([, goal], place) => all.findIndex(([, other]) => other === goal) === place);
  const { rounds } = goalOf(checked.rules);
  const about = (share: number) =>
    `about ${counted(Math.max(1, Math.round((checked.card.minutes_each ?? 0) * sides * share)), "minute")}`;
  // The rounds may end a game before either target, so only the chosen one's time is known.
  const timeTo = (goal: number) =>
    rounds && goal !== target ? `or ${counted(rounds, "round")}` : about(goal / Number(checked.rules.target));
  return (
    <fieldset class="lengths">
      <legend class="label">How long?</legend>
      <div class="button-pair">
        {all.length === 0 && rounds > 0 && (
          <p class="option">
            <strong>
              {counted(rounds, "round")}, {sides === 1 ? "for your best score" : "and the best score wins"}
            </strong>
            <small>{about(1)}</small>
          </p>
        )}
        {distinct.map(([name, goal]) => (
          <button
            key={name}
            type="button"
            class="option"
            aria-pressed={goal === target}
            onClick={() => onChange(name)}
          >
            <strong>
              {goal === target && <Icon name="check" />}
              {name} · {points(goal)}
            </strong>
            <small>{timeTo(goal)}</small>
          </button>
        ))}
      </div>
    </fieldset>
  );
}
