import type { CheckedRules } from "../../api/types";
import { points } from "../../shared/format";
import { Icon } from "../../shared/Icon";

interface Props {
  checked: CheckedRules;
  /** The preset's own target. */
  usual: number;
  target: number;
  sides: number;
  onChange(target: number): void;
}

export function Length({ checked, usual, target, sides, onChange }: Props) {
  const lengths: [string, number][] = [
    ["Short", usual / 2],
    ["Long", usual],
  ];
  if (!lengths.some(([, goal]) => goal === target)) lengths.push(["Yours", target]);
  return (
    <fieldset>
      <legend class="label">How long?</legend>
      <div class="button-pair">
        {lengths.map(([name, goal]) => {
          const minutes = Math.max(
            1,
            Math.round(((checked.card.minutes_each ?? 0) * sides * goal) / Number(checked.rules.target)),
          );
          return (
            <button
              key={name}
              type="button"
              class="option"
              aria-pressed={goal === target}
              onClick={() => onChange(goal)}
            >
              <strong>
                {goal === target && <Icon name="check" />}
                {name} · {points(goal)}
              </strong>
              <small>
                about {points(minutes)} minute{minutes > 1 && "s"}
              </small>
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
