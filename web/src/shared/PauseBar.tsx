import type { Signal, TableView } from "../api/types";
import "./clock.css";
import { capital, listed } from "./format";
import { useCountdown } from "./useCountdown";

interface Props {
  view: TableView;
  pause: NonNullable<TableView["pause"]>;
  signal(signal: Signal): void;
}

/** The moment in which others may still act. */
export function PauseBar({ view, pause, signal }: Props) {
  const left = useCountdown(pause.left, true, view.rev);
  const isMine = view.seats.some((seat) => seat.mine && pause.waiting_for.includes(seat.name));
  return (
    <div class="pause-bar" style={{ "--left": left / pause.seconds }}>
      <p role="status">
        <strong>{capital(pause.do)}?</strong>
        <small class="clipped">{listed(pause.waiting_for)}</small>
      </p>
      {isMine && (
        <>
          <button type="button" class="pill" onClick={() => signal("dont_wait")}>
            Don’t wait for me
          </button>
          <button type="button" class="pill" onClick={() => signal("pass")}>
            Pass
          </button>
        </>
      )}
    </div>
  );
}
