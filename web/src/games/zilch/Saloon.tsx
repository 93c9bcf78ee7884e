import type { Keys, Menu } from "../../api/types";
import { Switch } from "../../shared/Switch";

interface Props {
  form: Menu["form"];
  keys: Keys;
  change(keys: Keys): void;
}

/** Last Chance Saloon is two ordinary keys, so the editor's own form does not know it by name. */
export function Saloon({ form, keys, change }: Props) {
  const fields = form.flatMap((section) => section.fields);
  const margin = fields.find((field) => field.key === "win_margin")?.example[0];
  const isOn = Number(keys.win_margin) === margin;
  return (
    <li>
      <Switch
        title="Last Chance Saloon"
        detail={`In the final round you must get ${margin} past the leader.`}
        on={isOn}
        onChange={(on) =>
          change(on ? { win_margin: margin, final_round: true } : { win_margin: 1, final_single_roll: false })
        }
      />
      {isOn && (
        <label class="row">
          The last chance is
          <select
            class="field"
            value={keys.final_single_roll ? "roll" : "turn"}
            onChange={(event) => change({ final_single_roll: event.currentTarget.value === "roll" })}
          >
            <option value="turn">A whole turn</option>
            <option value="roll">One roll</option>
          </select>
        </label>
      )}
    </li>
  );
}
