import { Die, SmallDice } from "../../shared/Die";
import { Icon } from "../../shared/Icon";
import { applies, type FieldProps, marksOf } from "./form";

/** A list of rolls, picked by tapping a face in the row for so many alike. */
export function Picks(props: FieldProps & { list: unknown[] }) {
  const { field, keys, list, onChange } = props;
  const all = field.pick_rows.flatMap((row) => row.picks);
  const toggle = (value: string) =>
    onChange(list.includes(value) ? list.filter((other) => other !== value) : [...list, value]);
  const rows = field.pick_rows.filter(
    (row) => applies(row.needs, keys) || row.picks.some(({ value }) => list.includes(value)),
  );
  return (
    <div class="picks">
      {rows.map(({ title, needs, picks }) => (
        <fieldset key={title}>
          <legend>{title}</legend>
          {picks.map(({ value, label, dice }) => (
            <button
              key={value}
              type="button"
              aria-label={label}
              aria-pressed={list.includes(value)}
              aria-describedby={applies(needs, keys) ? undefined : marksOf(props)["aria-describedby"]}
              data-wrong={list.includes(value) && !applies(needs, keys)}
              onClick={() => toggle(value)}
            >
              <Die face={dice[0] ?? 0} />
              {list.includes(value) && <Icon name="check" />}
            </button>
          ))}
        </fieldset>
      ))}
      <p class="picked">
        {all.map(({ value, dice }) => list.includes(value) && <SmallDice key={value} dice={dice} />)}
        {list.length === 0 && <small>None yet. Tap a face to add one.</small>}
      </p>
    </div>
  );
}
