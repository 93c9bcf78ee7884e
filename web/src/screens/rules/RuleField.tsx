import type { Schemas } from "../../api/types";
import { Switch } from "../../shared/Switch";

interface Props {
  field: Schemas["FormField"];
  value: unknown;
  onChange(value: unknown): void;
}

const OWN_VALUES = "own values";

export function RuleField({ field, value, onChange }: Props) {
  if (field.is_switch)
    return <Switch title={field.title} detail={field.description} on={Boolean(value)} onChange={onChange} />;

  const list = Array.isArray(value) ? value : undefined;
  const choices = Object.entries(field.choices);
  const heading = (
    <span>
      <strong>{field.title}</strong>
      {field.description && <small>{field.description}</small>}
    </span>
  );
  return (
    <>
      <div class="row">
        {heading}
        {choices.length > 0 ? (
          <select
            class="field"
            aria-label={field.title}
            value={list ? OWN_VALUES : String(value)}
            onChange={({ currentTarget }) =>
              onChange(currentTarget.value === OWN_VALUES ? field.example : currentTarget.value)
            }
          >
            {choices.map(([choice, label]) => (
              <option key={choice} value={choice}>
                {label}
              </option>
            ))}
            {field.parts.length > 0 && <option value={OWN_VALUES}>Set values</option>}
          </select>
        ) : (
          !list && <NumberField label={field.title} value={value} onChange={onChange} />
        )}
      </div>
      {list && (
        <div class="parts">
          {field.parts.map((part, place) => (
            <div key={part}>
              <span aria-hidden="true">{part}</span>
              <NumberField
                label={`${field.title}: ${part}`}
                value={list[place]}
                onChange={(typed) => onChange(list.map((old, at) => (at === place ? typed : old)))}
              />
            </div>
          ))}
        </div>
      )}
    </>
  );
}

function NumberField({
  label,
  value,
  onChange,
}: {
  label: string;
  value: unknown;
  onChange(typed: string): void;
}) {
  return (
    <input
      class="field number"
      aria-label={label}
      inputMode="numeric"
      autocomplete="off"
      value={String(value)}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
