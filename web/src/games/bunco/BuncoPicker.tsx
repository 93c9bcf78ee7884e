import type { Move } from "../../api/types";
import { Dialog } from "../../shared/Dialog";
import { counted } from "../../shared/format";
import { ShieldedButton } from "../../shared/ShieldedButton";
import { SHIELD_MS } from "../../shared/shield";
import { offer } from "./offers";
import { type BuncoView, SeatFace, tableName } from "./Tables";

interface Props {
  view: BuncoView;
  onPick(move: Move): void;
  onClose(): void;
}

/** Notes a Bunco, or takes back one of this round. */
export function BuncoPicker({ view, onPick, onClose }: Props) {
  const tables = view.tables.map((table) =>
    table.seats.map((name, seat) => ({
      name,
      count: table.buncos[seat] ?? 0,
      note: offer(view, table, "bunco", [seat]),
      retract: offer(view, table, "retract", [seat]),
    })),
  );
  const noted = tables.flat().filter((seat) => seat.retract);
  return (
    <Dialog title="Who rolled a Bunco?" wide={view.tables.length > 3} onClose={onClose}>
      <div class="bunco-picker">
        {tables.map(
          (seats, place) =>
            seats.some((seat) => seat.note) && (
              <section key={place}>
                <h3 class="label">{tableName(place)}</h3>
                {seats.map(
                  ({ name, count, note }) =>
                    note && (
                      // A friend's phone may just have noted the same Bunco.
                      <ShieldedButton key={name} class="button" meaning={count} onPress={() => onPick(note)}>
                        <SeatFace view={view} name={name} />
                        <span class="clipped">{name}</span>
                        {count > 0 && <small>has {count}</small>}
                      </ShieldedButton>
                    ),
                )}
              </section>
            ),
        )}
      </div>
      {noted.length > 0 && (
        <ul class="noted-buncos" aria-label="Buncos of this round">
          {noted.map(({ name, count, retract }) => (
            <li key={name}>
              <span>
                {name}: {counted(count, "Bunco")} in this round
              </span>
              <ShieldedButton
                class="pill"
                aria-label={`Take one back from ${name}`}
                meaning={`${noted.length} ${count}`}
                shieldMs={SHIELD_MS.handover}
                onPress={() => retract && onPick(retract)}
              >
                Take one back
              </ShieldedButton>
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}
