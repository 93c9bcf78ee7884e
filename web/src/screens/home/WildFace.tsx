import type { Preset } from "../../api/types";
import { Die } from "../../shared/Die";
import { play } from "../../shared/sound";

const CLASSIC_TARGET = 10000;

/** A 1 or a 5 scores already, so making it wild earns about half as much as another face does. */
export function usualTarget(preset: Preset, wild: number) {
  const target = Number(preset.changes.target ?? CLASSIC_TARGET);
  return preset.changes.wild && (wild === 1 || wild === 5) ? CLASSIC_TARGET : target;
}

export function WildFace({ wild, onChange }: { wild: number; onChange(face: number): void }) {
  function roll() {
    const face = 1 + Math.floor(Math.random() * 6);
    play("throw");
    onChange(face);
  }
  return (
    <fieldset>
      <legend class="label" aria-live="polite">
        Wild face: {wild}
      </legend>
      <div class="wild-faces">
        {[1, 2, 3, 4, 5, 6].map((face) => (
          <button
            key={face}
            type="button"
            aria-label={`${face}s are wild`}
            aria-pressed={face === wild}
            onClick={() => onChange(face)}
          >
            <Die face={face} />
          </button>
        ))}
        <button type="button" class="pill" onClick={roll}>
          Roll
        </button>
      </div>
    </fieldset>
  );
}
