import type { Seat } from "../api/types";
import { Dialog } from "./Dialog";
import { Face, portraitOf } from "./Face";
import { Row } from "./Row";

interface Props {
  title: string;
  players: readonly string[];
  seats: Seat[];
  onChoose(name: string): void;
  onClose(): void;
}

/** Asks which of those who share a device is making a move out of turn. */
export function WhoDialog({ title, players, seats, onChoose, onClose }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      <ul class="rows">
        {players.map((name) => (
          <Row
            key={name}
            picture={<Face portrait={portraitOf(name, seats)} />}
            title={name}
            onClick={() => onChoose(name)}
          />
        ))}
      </ul>
    </Dialog>
  );
}
