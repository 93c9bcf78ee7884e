import { useEffect } from "preact/hooks";
import type { Signal, TableView } from "../api/types";
import "./clock.css";
import { ShieldedButton } from "./ShieldedButton";
import { play } from "./sound";
import { useCountdown } from "./useCountdown";

const URGENT_SECONDS = 5;

const ON_TAP = {
  running: ["pause", "Pause"],
  stopped: ["pause", "Pause"],
  paused: ["resume", "Resume"],
  waiting: ["start", "Start"],
} as const;

/** The turn's countdown. A tap starts, pauses or resumes it. */
export function ClockButton({ view, signal }: { view: TableView; signal(signal: Signal): void }) {
  const { clock } = view;
  const isRunning = clock?.status === "running";
  const left = Math.ceil(useCountdown(clock?.left ?? clock?.nap_in ?? 0, isRunning, view.rev));
  const isUrgent = isRunning && left > 0 && left <= URGENT_SECONDS;
  useEffect(() => {
    if (isUrgent) play("tap");
  }, [left, isUrgent]);
  if (!clock) return null;

  const [next, label] = ON_TAP[clock.status];
  const shown = left < 100 ? left : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  return (
    <ShieldedButton
      class="control clock"
      data-status={clock.status}
      data-urgent={isUrgent}
      style={{ "--left": clock.seconds ? left / clock.seconds : 0 }}
      meaning={next}
      onPress={() => signal(next)}
    >
      <span>{label}</span>
      <span class="for-readers"> the clock, at </span>
      <strong>{shown}</strong>
    </ShieldedButton>
  );
}
