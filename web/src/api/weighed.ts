import { useEffect, useState } from "preact/hooks";
import type { Schemas, TableView } from "./types";

export type Weighing = Schemas["Weighing"];

const listeners = new Set<(id: string, weighing: Weighing) => void>();

export function hearWeighing(id: string, weighing: Weighing) {
  for (const listener of listeners) listener(id, weighing);
}

/** The move that the player on turn is weighing in this view, on another device. */
export function useWeighed({ id, seq }: TableView) {
  const [heard, setHeard] = useState<Weighing[]>([]);
  useEffect(() => {
    // The one before stays, since this screen may still be showing its position while dice tumble.
    const hear = (game: string, next: Weighing) =>
      game === id && setHeard((old) => [...old.filter((one) => one.seq < next.seq).slice(-1), next]);
    listeners.add(hear);
    return () => listeners.delete(hear);
  }, [id]);
  return heard.find((one) => one.seq === seq)?.move;
}
