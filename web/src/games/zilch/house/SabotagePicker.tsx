import { useState } from "preact/hooks";
import { Dialog } from "../../../shared/Dialog";
import { Die } from "../../../shared/Die";
import type { PickerProps } from "./control";

export function SabotagePicker({ view, offers, choose, onClose }: PickerProps) {
  const players = [...new Set(offers.map((offer) => offer.move.by))];
  const [by, setBy] = useState(players[0] ?? "");
  return (
    <Dialog title="Sabotage a die" onClose={onClose}>
      <p>The die that you pick is thrown again. You get one sabotage a game.</p>
      {players.length > 1 && (
        <label class="row">
          Who is doing it?
          <select class="field" value={by} onChange={(event) => setBy(event.currentTarget.value)}>
            {players.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      <div class="die-choices">
        {view.roll?.dice.map(({ id, face }, place) => (
          <button
            key={id}
            type="button"
            aria-label={`Rethrow die ${place + 1}: a ${face}`}
            onClick={() => choose({ by, do: "sabotage", face, at: [place] })}
          >
            <Die face={face} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}
