import type { Signal, TableView } from "../api/types";
import "./clock.css";
import { capital, listed } from "./format";
import { ShieldedButton } from "./ShieldedButton";
import { useCountdown } from "./useCountdown";

interface Props {
  view: TableView;
  pause: NonNullable<TableView["pause"]>;
  signal(signal: Signal): void;
}

/** A bot is waited for only when it means to act, so naming it beside people would give it away. */
export function waitedFor({ pause, seats }: TableView) {
  const all = pause?.waiting_for ?? [];
  const people = all.filter((name) => seats.some((seat) => seat.name === name && !seat.bot));
  return people.length ? people : all;
}

/** The moment in which others may still act. */
export function PauseBar({ view, pause, signal }: Props) {
  const left = useCountdown(pause.left, view.clock?.status !== "paused", view.rev);
  const isMine = view.seats.some((seat) => seat.mine && pause.waiting_for.includes(seat.name));
  return (
    <div class="pause-bar" style={{ "--left": left / pause.seconds }}>
      <p role="status">
        <strong>{capital(pause.do)}?</strong>
        <small class="clipped">{listed(waitedFor(view))}</small>
      </p>
      {isMine && (
        <>
          <ShieldedButton class="pill" meaning={pause.do} onPress={() => signal("dont_wait")}>
            Don’t wait for me
          </ShieldedButton>
          <ShieldedButton class="pill" meaning={pause.do} onPress={() => signal("pass")}>
            Pass
          </ShieldedButton>
        </>
      )}
    </div>
  );
}
