import { useEffect, useMemo, useReducer } from "preact/hooks";

const TICK_MS = 200;

/** Seconds that the server sent, less the time since they came while `running`. The server decides the end. */
export function useCountdown(seconds: number, running: boolean, rev: number) {
  const cameAt = useMemo(Date.now, [rev]);
  const [, tick] = useReducer<number, void>((count) => count + 1, 0);
  useEffect(() => {
    const timer = running ? setInterval(() => tick(), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  return Math.max(0, seconds - (running ? (Date.now() - cameAt) / 1000 : 0));
}
