import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Seat, TableView } from "../../api/types";
import type { Act } from "../../api/useTable";
import { GAMES } from "../../games";
import { Dialog } from "../../shared/Dialog";
import { Face, portraitOf } from "../../shared/Face";
import { Icon, type IconName } from "../../shared/Icon";
import { Question } from "../../shared/Question";
import { Row } from "../../shared/Row";
import { describeSeat } from "./describeSeat";
import { HandOver } from "./HandOver";
import { Invitation } from "./Invitation";

interface Props {
  view: TableView;
  act: Act;
  /** Opens at this seat. */
  seat?: string;
  onClose(): void;
}

/** Who is in the room, and what the host or a seat's own player can do about each. */
export function RoomSeats({ view, act, seat: opensAt, onClose }: Props) {
  const [name, setName] = useState(opensAt);
  const [step, setStep] = useState<"hand over" | "remove">();
  const seats = view.seats.filter((one) => one.late || view.playing.includes(one.name));
  const seat = seats.find((one) => one.name === name);
  const doing = (request: () => Promise<unknown>) => () => request().then((done) => done && onClose());
  const changing = (what: "remove" | "stand_in" | "hand_back", { name }: Seat) =>
    doing(() => act(() => api.changeSeat(view.id, what, name)));

  if (!seat) {
    return (
      <Dialog key="all" title="The room" onClose={onClose}>
        <Invitation code={view.code ?? ""} />
        <ul class="rows">
          {seats.map((one) => (
            <Row
              key={one.name}
              picture={<Face portrait={portraitOf(one.name, view.seats)} />}
              title={one.name}
              detail={describeSeat(one)}
              onClick={view.is_host || one.mine ? () => setName(one.name) : undefined}
            />
          ))}
        </ul>
      </Dialog>
    );
  }
  if (step === "hand over") return <HandOver view={view} seat={seat.name} onClose={onClose} />;
  if (step === "remove") {
    return (
      <Question
        title={`Remove ${seat.name}?`}
        text="They leave this game for good, and their seat goes."
        no="Keep"
        yes="Remove"
        onYes={changing("remove", seat)}
        onClose={onClose}
      />
    );
  }

  const letIn = doing(() => act(() => api.play(view, [{ by: seat.name, do: "join" }])));
  // Where people only report results, a bot would have nothing to do.
  const takesBot = !seat.bot && !seat.late && !(view.real_dice && GAMES[view.game].reports);
  const choices: [offered: boolean, icon: IconName, title: string, action: () => void][] = [
    [view.is_host && seat.late && view.can_join, "plus", "Let them join now", letIn],
    [view.is_host && takesBot, "robot", "Let a bot stand in", changing("stand_in", seat)],
    [seat.stand_in, "undo", "Hand the seat back", changing("hand_back", seat)],
    [true, "phone", "Hand it to another device", () => setStep("hand over")],
    [view.is_host, "leave", "Remove from the game", () => setStep("remove")],
  ];
  return (
    <Dialog key="one" title={seat.name} onClose={onClose}>
      <p>{describeSeat(seat)}</p>
      <ul class="rows">
        {choices.map(
          ([offered, icon, title, action]) =>
            offered && <Row key={title} picture={<Icon name={icon} />} title={title} onClick={action} />,
        )}
      </ul>
    </Dialog>
  );
}
