import { useState } from "preact/hooks";
import { Dialog } from "./Dialog";
import { Die } from "./Die";
import "./dice-names.css";
import "./fields.css";
import { PERSONALITIES, suggestedNames } from "./personalities";

interface Props {
  names: readonly string[];
  /** How many dice are in play. The others have names too, for a game that needs them. */
  count: number;
  /** Six names, or none. The dialog stays open if this resolves to false. */
  onSave(names: string[]): Promise<boolean>;
  onClose(): void;
}

/** A die that is not on show gives way to one that has taken its name. */
function withSpares(draft: string[], count: number) {
  const bare = (name: string) => name.trim().toLowerCase();
  const shown = draft.slice(0, count);
  const free = [...draft.slice(count), ...suggestedNames(0)].filter(
    (name) => !shown.some((taken) => bare(taken) === bare(name)),
  );
  return [...shown, ...new Set(free)].slice(0, draft.length);
}

export function DiceNames({ names, count, onSave, onClose }: Props) {
  const [draft, setDraft] = useState(names.length ? [...names] : suggestedNames(0));
  const [hasTyped, setTyped] = useState(false);
  const [round, setRound] = useState(1);
  const save = async (chosen: string[]) => (await onSave(chosen)) && onClose();
  function suggest() {
    setDraft(suggestedNames(round));
    setRound(round + 1);
  }
  return (
    <Dialog
      title="Name the dice"
      mayLose={hasTyped ? "The names that you typed will be lost." : undefined}
      onClose={onClose}
      footer={
        <div class="button-pair">
          <button type="button" class="button" onClick={() => save([])}>
            No names
          </button>
          <button type="button" class="button primary" onClick={() => save(withSpares(draft, count))}>
            Use these
          </button>
        </div>
      }
    >
      <p>Press and hold one at the table for a pep talk. It won’t change the odds.</p>
      <div class="dice-names" onInput={() => setTyped(true)}>
        {PERSONALITIES.slice(0, count).map(({ trait }, die) => (
          <label key={trait}>
            <Die face={die + 1} />
            <input
              class="field"
              value={draft[die]}
              autocomplete="off"
              onInput={(event) =>
                setDraft(draft.map((name, at) => (at === die ? event.currentTarget.value : name)))
              }
            />
            {trait}
          </label>
        ))}
        <button type="button" class="pill" onClick={suggest}>
          Suggest others
        </button>
      </div>
    </Dialog>
  );
}
