import { useState } from "preact/hooks";
import { Dialog } from "../../../shared/Dialog";
import { Die } from "../../../shared/Die";
import { Icon } from "../../../shared/Icon";
import { WhoDialog } from "../../../shared/WhoDialog";
import { CoachSays } from "../CoachSays";
import type { PickerProps } from "./control";

export function SabotagePicker({ view, offers, choose, onClose }: PickerProps) {
  const players = [...new Set(offers.map((offer) => offer.move.by))];
  const [by, setBy] = useState(players.length === 1 ? players[0] : undefined);
  const [isAsking, setAsking] = useState(false);
  if (!by || !players.includes(by)) {
    return (
      <WhoDialog
        title="Who will sabotage?"
        players={players}
        seats={view.seats}
        onChoose={setBy}
        onClose={onClose}
      />
    );
  }
  if (isAsking) {
    return (
      <CoachSays
        view={view}
        player={by}
        onChoose={(moves) => (moves.length ? choose(...moves) : onClose())}
        onClose={() => setAsking(false)}
      />
    );
  }
  const side = view.sides.find((one) => one.players.includes(by));
  return (
    <Dialog title="Sabotage a die" onClose={onClose}>
      <p>The die that you pick is thrown again. That spends {side?.name}’s only sabotage of the game.</p>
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
      {view.coach && (
        <div class="links">
          <button type="button" class="pill" onClick={() => setAsking(true)}>
            <Icon name="bulb" />
            Coach
          </button>
        </div>
      )}
    </Dialog>
  );
}
