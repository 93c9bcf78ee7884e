import { useState } from "preact/hooks";
import type { Keys, Menu, Player } from "../../api/types";
import { Dialog } from "../../shared/Dialog";
import { Face, portraitOf } from "../../shared/Face";
import { Row } from "../../shared/Row";
import { ShieldedButton } from "../../shared/ShieldedButton";
import "./all-ages.css";
import { describeHelp, type Help } from "./help";
import { RollOff, type Rounds } from "./RollOff";
import { SeatHelp } from "./SeatHelp";

interface Props {
  seats: (Player & Help)[];
  menu?: Menu;
  rules: Keys;
  rolled: Rounds;
  /** It throws if the help is refused. */
  onHelp(place: number, help: Help): Promise<unknown>;
  onRoll(): void;
  onClose(): void;
}

/** What evens out a table: a head start or kids' help for a seat, and a roll for who starts. */
export function AllAges({ seats, menu, rules, rolled, onHelp, onRoll, onClose }: Props) {
  const [place, setPlace] = useState<number>();
  const chosen = seats[place ?? -1];
  if (chosen && place !== undefined) {
    return (
      <SeatHelp
        seat={chosen}
        rules={rules}
        onChange={(help) => onHelp(place, help)}
        onClose={() => setPlace(undefined)}
      />
    );
  }
  const footer = seats.length > 1 && (
    <div class="button-pair">
      <ShieldedButton class="button primary" meaning={JSON.stringify(rolled)} onPress={onRoll}>
        {rolled.length ? "Roll again" : "Roll for who starts"}
      </ShieldedButton>
    </div>
  );
  return (
    <Dialog title="A fair start" footer={footer} onClose={onClose}>
      <RollOff rounds={rolled} seats={seats} />
      {menu?.takes_head_start ? (
        <ul class="rows">
          {seats.map((seat, at) => (
            <Row
              key={at}
              picture={<Face portrait={portraitOf(seat.name, seats)} />}
              title={seat.name}
              detail={describeHelp(seat) || `Give a head start${seat.bot ? "" : " or kids’ help"}`}
              onClick={() => setPlace(at)}
            />
          ))}
        </ul>
      ) : (
        <p class="caveat">This game has no head starts or kids’ help.</p>
      )}
    </Dialog>
  );
}
