import { useEffect, useRef, useState } from "preact/hooks";
import { complain, toast } from "../shared/Toasts";
import { api, transport } from "./client";
import { noteCommitment } from "./fair";
import { NO_ANSWER, Refused } from "./transport";
import type { AnyView } from "./types";
import { watch } from "./watch";

/**
 * Sends one request and takes in its view. Resolves to nothing if it was refused or another is under way.
 * One that is an `aside` is harmless if repeated, so it neither waits for another nor holds one up.
 */
export type Act = (request: () => Promise<AnyView>, how?: "aside") => Promise<AnyView | undefined>;

const CAUGHT_UP = "The connection stumbled. This is how things stand now.";

export function useTable(id: string) {
  const [view, setView] = useState<AnyView>();
  const [connected, setConnected] = useState(true);
  const [refusal, setRefusal] = useState<string>();
  const [busy, setBusy] = useState(false);
  // State would change only at the next render, which a double tap can beat.
  const underWay = useRef(false);
  const newestRev = useRef(0);

  function take(next: AnyView) {
    noteCommitment(next);
    if (next.id === id) newestRev.current = Math.max(newestRev.current, next.rev);
    if (next.id === id) setView((shown) => (shown && shown.rev >= next.rev ? shown : next));
  }

  useEffect(
    () => watch(transport, id, { onView: take, onConnected: setConnected, onRefused: setRefusal }),
    [id],
  );

  async function send(request: () => Promise<AnyView>) {
    const revBefore = newestRev.current;
    try {
      const answer = await request();
      take(answer);
      return answer;
    } catch (error) {
      const catchingUp = api.view(id).then(take, () => {});
      // Only the answer may have been lost, and then "cannot be reached" would invite a second try.
      const isUnanswered = error instanceof Refused && error.status === NO_ANSWER;
      if (isUnanswered) await catchingUp;
      if (isUnanswered && newestRev.current > revBefore) toast(CAUGHT_UP);
      else complain(error);
      return undefined;
    }
  }

  const act: Act = async (request, how) => {
    if (how === "aside") return send(request);
    if (underWay.current) return undefined;
    underWay.current = true;
    setBusy(true);
    const answer = await send(request);
    underWay.current = false;
    setBusy(false);
    return answer;
  };

  return { view, connected, refusal, busy, act };
}
