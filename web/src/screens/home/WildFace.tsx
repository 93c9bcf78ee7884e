import { useState } from "preact/hooks";
import { Dialog } from "../../shared/Dialog";
import { Die } from "../../shared/Die";
import { play } from "../../shared/sound";

/** The wild face as a die, which opens the choice of another. */
export function WildFace({ wild, onChange }: { wild: number; onChange(face: number): void }) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  function roll() {
    const face = 1 + Math.floor(Math.random() * 6);
    play("throw");
    onChange(face);
  }
  const buttons = (
    <div class="button-pair">
      <button type="button" class="button" onClick={roll}>
        Roll for it
      </button>
      <button type="button" class="button primary" onClick={close}>
        Done
      </button>
    </div>
  );
  return (
    <>
      <button type="button" class="wild-face" aria-label={`Wild face: ${wild}`} onClick={() => setOpen(true)}>
        <Die face={wild} />
        <small>wild</small>
      </button>
      {isOpen && (
        <Dialog title="Which face is wild?" footer={buttons} onClose={close}>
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
          </div>
          <p aria-live="polite">Every {wild} is wild.</p>
        </Dialog>
      )}
    </>
  );
}
