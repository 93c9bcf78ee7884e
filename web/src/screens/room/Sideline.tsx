import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { credentials } from "../../api/credentials";
import type { Reaction, TableView } from "../../api/types";
import type { Act } from "../../api/useTable";
import { go } from "../../shared/navigation";
import { ShieldedButton } from "../../shared/ShieldedButton";
import { SHIELD_MS } from "../../shared/shield";
import { CallBoard } from "../waiting/CallBoard";
import { CallButtons } from "../waiting/CallButtons";
import { REACTIONS } from "./Reactions";
import { RoomSeats } from "./RoomSeats";

/** Under the thumb while it is another device's turn: whatever needs this device, or else cheers and jeers. */
export function Sideline({ view, act }: { view: TableView; act: Act }) {
  const [helping, setHelping] = useState<string>();
  const mine = view.seats.filter((seat) => seat.mine);
  const up = view.seats.filter((seat) => view.up.includes(seat.name));
  const myStandIn = mine.find((seat) => seat.stand_in && view.playing.includes(seat.name));
  const lost = view.is_host || view.can_claim ? up.find((seat) => seat.away && !seat.bot) : undefined;
  const late = view.is_host && view.can_join ? view.seats.find((seat) => seat.late) : undefined;

  async function help(name: string) {
    if (view.is_host || (await act(() => api.claim(view.id)))) setHelping(name);
  }

  const button = (label: string, action: () => void, key = label) => (
    <ShieldedButton key={key} class="button" shieldMs={SHIELD_MS.handover} onPress={action}>
      <span class="clipped">{label}</span>
    </ShieldedButton>
  );
  function buttons() {
    if (myStandIn)
      return button("Take my seat back", () =>
        act(() => api.changeSeat(view.id, "hand_back", myStandIn.name)),
      );
    if (lost) return button(`${lost.name} is away: help`, () => help(lost.name));
    const kinds = mine.length ? (Object.keys(REACTIONS) as Reaction[]) : [];
    return [
      ...kinds
        .slice(0, late ? 2 : undefined)
        .map((kind) => button(REACTIONS[kind], () => act(() => api.react(view.id, kind), "aside"))),
      !mine.length && !view.is_host && !credentials().code && (
        <span class="off-tv" key="seat">
          {button("Ask for a seat", () => go(`/join/${view.code}`))}
        </span>
      ),
      late && button(`Let in ${late.name}`, () => setHelping(late.name), "late"),
      up.some((seat) => seat.bot) &&
        (mine.length > 0 || view.is_host) &&
        button("Skip", () => act(() => api.skip(view.id))),
    ];
  }

  return (
    <div class="sideline">
      {mine.length > 0 && mine.every((seat) => seat.late) && (
        <p>
          {view.can_join
            ? "You’re watching until the host lets you in."
            : "You’re watching. Those who wait get the next seats."}
        </p>
      )}
      {mine.length ? <CallButtons view={view} act={act} /> : <CallBoard view={view} />}
      <div>{buttons()}</div>
      {helping && <RoomSeats view={view} act={act} seat={helping} onClose={() => setHelping(undefined)} />}
    </div>
  );
}
