import { useEffect } from "preact/hooks";
import { api } from "./client";
import type { Move, TableView } from "./types";

/** Well within what the server allows. */
export const GAP_MS = 150;

/** Sends one at a time, so that they arrive in order, and of those that had to wait only the newest. */
export function inOrder<Item>(send: (item: Item) => Promise<unknown>) {
  let waiting: Item[] = [];
  let isSending = false;
  return async (item: Item) => {
    waiting = [item];
    if (isSending) return;
    isSending = true;
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      // It is only for show, so the player is not troubled with one that is lost.
      await send(next).catch(() => {});
      await new Promise((resolve) => setTimeout(resolve, GAP_MS));
    }
    isSending = false;
  };
}

const show = inOrder((asked: Parameters<typeof api.weigh>) => api.weigh(...asked));

/** Shows the room the move that this device has picked: null for none, and undefined if it is not picking. */
export function useWeighing({ id, seq, code }: TableView, move: Move | null | undefined) {
  useEffect(() => {
    if (code && move !== undefined) show([id, { seq, move }]);
  }, [seq, JSON.stringify(move)]);
}
