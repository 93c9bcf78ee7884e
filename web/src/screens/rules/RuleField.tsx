import { useRef } from "preact/hooks";
import { Switch } from "../../shared/Switch";
import { type FieldProps, marksOf, noteIdOf } from "./form";
import { NumberField } from "./NumberField";
import { Parts } from "./Parts";
import { Picks } from "./Picks";

const OWN_VALUES = "own values";

export function RuleField(props: FieldProps) {
  const { field, keys, problems, onChange } = props;
  const value = keys[field.key];
  const list = Array.isArray(value) ? value : undefined;
  const List = field.pick_rows.length ? Picks : Parts;
  return (
    <>
      {field.is_switch ? (
        <Switch
          title={field.title}
          detail={field.description}
          on={Boolean(value)}
          marks={marksOf(props)}
          onChange={onChange}
        />
      ) : (
        <div class="row">
          <span>
            <strong>{field.title}</strong>
            {field.description && <small>{field.description}</small>}
          </span>
          {Object.keys(field.choices).length > 0 ? (
            <Choices {...props} />
          ) : (
            !list && (
              <NumberField label={field.title} value={value} marks={marksOf(props)} onChange={onChange} />
            )
          )}
        </div>
      )}
      {list && <List {...props} list={list} />}
      {problems[0] && (
        <p class="field-problem" id={noteIdOf(field)}>
          {problems[0].text}
        </p>
      )}
    </>
  );
}

function Choices(props: FieldProps) {
  const { field, keys, onChange } = props;
  const value = keys[field.key];
  // Values that were typed come back after a look at another choice.
  const typed = useRef<unknown>(field.example);
  if (Array.isArray(value)) typed.current = value;
  return (
    <select
      class="field"
      aria-label={field.title}
      {...(Array.isArray(value) ? {} : marksOf(props))}
      value={Array.isArray(value) ? OWN_VALUES : String(value)}
      onChange={({ currentTarget }) =>
        onChange(currentTarget.value === OWN_VALUES ? typed.current : currentTarget.value)
      }
    >
      {Object.entries(field.choices).map(([choice, label]) => (
        <option key={choice} value={choice}>
          {label}
        </option>
      ))}
      {field.parts.length > 0 && <option value={OWN_VALUES}>Set values</option>}
    </select>
  );
}
