import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { AnyView } from "../../api/types";
import { Face } from "../../shared/Face";
import { recall, remember } from "../../shared/memory";
import { ANIMALS } from "../../shared/portraits";
import { SavedFaces, useSavedFaces } from "../../shared/SavedFaces";
import { firstPerson } from "../home/seating";
import { recallSetup } from "../home/setupMemory";

/** A name, a face and one button. */
export function SitDown({ view, onSeated }: { view: AnyView; onSeated(id: string): void }) {
  const isFirstHere = !view.seats.some((seat) => seat.mine);
  const known = isFirstHere
    ? recall<{ name?: string; face?: string }>("me", firstPerson(recallSetup().players))
    : {};
  const free = Object.keys(ANIMALS).filter((animal) => !view.seats.some((seat) => seat.face === animal));
  const [name, setName] = useState(known.name ?? "");
  // Six people who scan at once should not all be offered the fox.
  const [pick, setPick] = useState(
    free.includes(known.face ?? "") ? free.indexOf(known.face ?? "") : Math.floor(Math.random() * 12),
  );
  const [problem, setProblem] = useState("");
  const [isJoining, setJoining] = useState(false);
  const face = free[pick % free.length];
  const portrait = face && ANIMALS[face];

  const saved = useSavedFaces();

  async function join(name: string, face?: string) {
    if (isJoining) return;
    setJoining(true);
    try {
      const id = await api.join(view.code ?? "", { name, face });
      if (isFirstHere) remember("me", { name, face });
      onSeated(id);
    } catch (error) {
      setProblem((error as Error).message);
      setJoining(false);
    }
  }

  return (
    <form
      class="sit-down"
      onSubmit={(event) => {
        event.preventDefault();
        join(name, face);
      }}
    >
      {portrait && (
        <button
          type="button"
          aria-label={`Tap for another face; yours is the ${face}`}
          onClick={() => setPick(pick + 1)}
        >
          <Face portrait={portrait} />
          <small>Tap for another face</small>
        </button>
      )}
      <input
        class="field"
        aria-label="Your name"
        placeholder="Your name"
        value={name}
        autocomplete="off"
        autocapitalize="words"
        enterkeyhint="go"
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <p class="problem" role="alert">
        {problem}
      </p>
      <button type="submit" class="button primary big">
        Join
      </button>
      {saved.length > 0 && <p class="label">Or tap your face</p>}
      <SavedFaces
        people={saved}
        seated={view.seats.filter((seat) => !seat.removed).map((seat) => seat.name)}
        onPick={(person) => join(person.name, free.find((one) => one === person.face) ?? face)}
      />
    </form>
  );
}
