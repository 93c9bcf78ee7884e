import type { Move } from "../../api/types";
import { counted } from "../../shared/format";
import { Icon } from "../../shared/Icon";
import { ownSeats } from "../../shared/isUp";
import { ShieldedButton } from "../../shared/ShieldedButton";
import { SHIELD_MS } from "../../shared/shield";
import { offer, seatsOf } from "./offers";
import { type BuncoView, SeatFace, type Table, tableName } from "./Tables";

interface Props {
  view: BuncoView;
  ready: boolean;
  onWin(move: Move): void;
  /** A table that has reported was tapped. */
  onDoubt(place: number): void;
}

/** Every table's pairs. Where this device can report, they are buttons. */
export function ReportTables({ view, ready, onWin, onDoubt }: Props) {
  const own = ownSeats(view);
  const isShared = view.playing.every((name) => own.includes(name));

  function pair(table: Table, place: number, side: number) {
    const outcome = table.reported === null ? undefined : table.reported === side ? "won" : "lost";
    const win = offer(view, table, "win", seatsOf(side));
    const canTakeBack = table.reported !== null && offer(view, table, "retract", seatsOf(table.reported));
    const shown = { class: "report-pair", "data-outcome": outcome };
    const names = <Partners view={view} table={table} side={side} />;
    return win || canTakeBack ? (
      <ShieldedButton
        key={side}
        {...shown}
        meaning={`${view.round} ${table.seats} ${outcome}`}
        shieldMs={outcome ? SHIELD_MS.handover : SHIELD_MS.unforeseen}
        ready={ready}
        onPress={() => (win ? onWin(win) : onDoubt(place))}
      >
        {names}
        <span class="for-readers">{outcome ? "take it back" : "won"}</span>
      </ShieldedButton>
    ) : (
      <div key={side} {...shown}>
        {names}
      </div>
    );
  }

  return (
    <ol class="report-tables" data-count={view.tables.length}>
      {view.tables.map((table, place) => (
        <li key={place} data-mine={!isShared && own.some((name) => table.seats.includes(name))}>
          <h3>
            <span class="for-readers">{tableName(place)}</span>
            <span aria-hidden="true">
              {place ? <small>Table</small> : <small>Head</small>}
              {place ? place + 1 : <Icon name="bell" />}
            </span>
          </h3>
          {[0, 1].map((side) => pair(table, place, side))}
        </li>
      ))}
    </ol>
  );
}

function Partners({ view, table, side }: { view: BuncoView; table: Table; side: number }) {
  return (
    <>
      <span class="partners">
        {seatsOf(side).map((seat) => {
          const buncos = table.buncos[seat] ?? 0;
          return (
            <span key={seat}>
              {seat !== side && <span class="for-readers">and</span>}
              <SeatFace view={view} name={table.seats[seat]} />
              <span class="clipped">{table.seats[seat] ?? "Ghost"}</span>
              {buncos > 0 && (
                <b class="bunco-mark" role="img" aria-label={counted(buncos, "Bunco")}>
                  B{buncos > 1 && `×${buncos}`}
                </b>
              )}
            </span>
          );
        })}
      </span>
      {table.reported === side && <span class="won-mark">Won</span>}
    </>
  );
}
