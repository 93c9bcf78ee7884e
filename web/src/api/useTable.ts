import { useEffect, useRef, useState } from "preact/hooks";
import { complain } from "../shared/Toasts";
import { api } from "./client";
import { noteCommitment } from "./fair";
import type { AnyView } from "./types";
import { watch } from "./watch";

/**
 * Sends one request and takes in its view. Resolves to nothing if it was refused or another is under way.
 * One that is an `aside` is harmless if repeated, so it neither waits for another nor holds one up.
 */
export type Act = (request: () => Promise<AnyView>, how?: "aside") => Promise<AnyView | undefined>;

export function useTable(id: string) {
  const [view, setView] = useState<AnyView>();
  const [connected, setConnected] = useState(true);
  const [refusal, setRefusal] = useState<string>();
  const [busy, setBusy] = useState(false);
  // State would change only at the next render, which a double tap can beat.
  const underWay = useRef(false);

  function take(next: AnyView) {
    noteCommitment(next);
    if (next.id === id) setView((shown) => (shown && shown.rev >= next.rev ? shown : next));
  }

  useEffect(() => watch(id, { onView: take, onConnected: setConnected, onRefused: setRefusal }), [id]);

  async function send(request: () => Promise<AnyView>) {
    try {
      const answer = await request();
      take(answer);
      return answer;
    } catch (error) {
      complain(error);
      api.view(id).then(take, () => {});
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
