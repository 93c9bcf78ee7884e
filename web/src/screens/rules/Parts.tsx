import { useRef } from "preact/hooks";
import { SmallDice } from "../../shared/Die";
import { applies, type FieldProps, marksOf } from "./form";
import { NumberField } from "./NumberField";

const replaced = (list: unknown[], place: number, value: unknown) =>
  list.map((old, at) => (at === place ? value : old));

/** A list of numbers, of which each may be a list by face where the form says so. */
export function Parts(props: FieldProps & { list: unknown[] }) {
  const { field, keys, problems, list, onChange } = props;
  // What each part was in its other form, so that switching back loses nothing.
  const before = useRef<unknown[]>([]);
  const shown = [...field.parts.entries()].filter(
    ([place, part]) => applies(field.part_needs[part], keys) || problems.some((one) => one.part === place),
  );
  const set = (place: number, value: unknown) => onChange(replaced(list, place, value));
  const number = (place: number, part: string) => (
    <NumberField
      label={`${field.title}: ${part}`}
      value={list[place]}
      marks={marksOf(props, place)}
      onChange={(typed) => set(place, typed)}
    />
  );

  function switchForm(place: number) {
    const [now, earlier] = [list[place], before.current[place]];
    before.current[place] = now;
    if (earlier !== undefined && Array.isArray(earlier) !== Array.isArray(now)) set(place, earlier);
    else set(place, Array.isArray(now) ? now[0] : field.faces.map(() => now));
  }

  if (!field.faces.length)
    return (
      <div class="parts">
        {shown.map(([place, part]) => (
          <div key={part}>
            <span aria-hidden="true">{part}</span>
            {number(place, part)}
          </div>
        ))}
      </div>
    );

  return (
    <>
      {shown.map(([place, part]) => {
        const byFace = list[place];
        return (
          <div key={part}>
            <div class="row part">
              <span aria-hidden="true">{part}</span>
              {!Array.isArray(byFace) && number(place, part)}
              <button
                type="button"
                class="pill"
                aria-label={`By face: ${part}`}
                aria-pressed={Array.isArray(byFace)}
                onClick={() => switchForm(place)}
              >
                By face
              </button>
            </div>
            {Array.isArray(byFace) && (
              <div class="parts">
                {field.faces.map((face, at) => (
                  <div key={face}>
                    <span aria-hidden="true">
                      <SmallDice dice={[at + 1]} /> {part} {face}
                    </span>
                    <NumberField
                      label={`${field.title}: ${part} ${face}`}
                      value={byFace[at]}
                      marks={marksOf(props, place, at)}
                      onChange={(typed) => set(place, replaced(byFace, at, typed))}
                    />
                  </div>
                ))}
              </div>
            )}
          </div>
        );
      })}
    </>
  );
}
