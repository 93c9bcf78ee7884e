import { useEffect, useRef } from "preact/hooks";

const LONG_PRESS_MS = 600;

/** Gives each of a row of buttons its handlers. A press is a tap or a long press, and never both. */
export function useLongPress(onTap: (place: number) => void, onLongPress?: (place: number) => void) {
  const timer = useRef<number>();
  const wasLong = useRef(false);
  const stop = () => clearTimeout(timer.current);
  useEffect(() => stop, []);
  return (place: number) => ({
    onPointerDown() {
      stop();
      wasLong.current = false;
      if (!onLongPress) return;
      timer.current = setTimeout(() => {
        wasLong.current = true;
        onLongPress(place);
      }, LONG_PRESS_MS);
    },
    onPointerUp: stop,
    onPointerLeave: stop,
    // A click from the keyboard has no `detail`, and no press before it.
    onClick: ({ detail }: MouseEvent) => (detail && wasLong.current) || onTap(place),
  });
}
