import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client";
import type { Schemas } from "../api/types";
import { Face, portraitOf } from "./Face";
import { isPlaceholder } from "./format";
import { useRemembered } from "./memory";
import { ANIMALS } from "./portraits";
import "./saved-faces.css";

export type SavedFace = Schemas["SavedFace"];

const goesBy = (person: SavedFace, name: string) =>
  [person.name, ...person.other_names].some((one) => one.toLowerCase() === name.trim().toLowerCase());

/** The last answer shows at once, since the pocket edition's engine takes seconds to start. */
export function useSavedFaces() {
  const [saved, keep] = useRemembered<SavedFace[]>("faces", []);
  useEffect(() => {
    // Without them a name can still be typed, so a failure is not worth a complaint.
    api.faces().then(keep, () => {});
  }, []);
  const people = saved.filter((person) => !isPlaceholder(person.name));
  // One who never chose a face sits down with the one that is shown.
  const shown = (name: string) =>
    Object.keys(ANIMALS).find((one) => ANIMALS[one] === portraitOf(name, people));
  return people.map((person) => ({ ...person, face: shown(person.name) ?? null }));
}

interface Props {
  people: SavedFace[];
  seated: string[];
  onPick(person: SavedFace): void;
}

/** Those without a seat come first. The order then holds, so that a second tap cannot land on somebody else. */
export function SavedFaces({ people, seated, onPick }: Props) {
  const [seatedAtFirst] = useState(seated);
  const wasSeated = (person: SavedFace) => Number(seatedAtFirst.some((name) => goesBy(person, name)));
  const inOrder = [...people].sort((one, other) => wasSeated(one) - wasSeated(other));
  if (!people.length) return null;
  return (
    <fieldset class="saved-faces" aria-label="Saved faces">
      <div>
        {inOrder.map((person) => {
          const isSeated = seated.some((name) => goesBy(person, name));
          return (
            <button
              key={person.name}
              type="button"
              aria-label={isSeated ? `${person.name} is seated` : `Sit down as ${person.name}`}
              aria-disabled={isSeated}
              // A name's field keeps the focus, and its keyboard, until the tap has landed.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => !isSeated && onPick(person)}
            >
              <Face portrait={portraitOf(person.name, people)} />
              <small class="clipped">{person.name}</small>
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
