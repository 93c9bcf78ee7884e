import { useState } from "preact/hooks";
import { Dialog } from "./Dialog";
import { Die } from "./Die";
import "./dice-names.css";
import "./fields.css";
import { PERSONALITIES, suggestedNames } from "./personalities";

interface Props {
  names: readonly string[];
  /** Six names, or none. The dialog stays open if this resolves to false. */
  onSave(names: string[]): Promise<boolean>;
  onClose(): void;
}

export function DiceNames({ names, onSave, onClose }: Props) {
  const [draft, setDraft] = useState(names.length ? [...names] : suggestedNames(0));
  const [round, setRound] = useState(1);
  const save = async (chosen: string[]) => (await onSave(chosen)) && onClose();
  function suggest() {
    setDraft(suggestedNames(round));
    setRound(round + 1);
  }
  return (
    <Dialog
      title="Name the dice"
      onClose={onClose}
      footer={
        <div class="button-pair">
          <button type="button" class="button" onClick={() => save([])}>
            No names
          </button>
          <button type="button" class="button primary" onClick={() => save(draft)}>
            Use these
          </button>
        </div>
      }
    >
      <p>Tap one at the table for a pep talk. It won’t change the odds.</p>
      <div class="dice-names">
        {PERSONALITIES.map(({ trait }, die) => (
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
