import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { WarmingWords } from "../shared/warmingWords";
import { engine, FAILED } from "./engine";
import "./warming.css";

function wordsFor(share: number) {
  const percent = Math.floor(share * 100);
  return percent < 100 && !navigator.serviceWorker?.controller
    ? `Fetching the dice… ${percent}%`
    : "Warming up the dice…";
}

/** A thin bar along the top of any screen, until the engine is ready. The first screen has room for words. */
export function Warming({ children }: { children: ComponentChildren }) {
  const [status, setStatus] = useState(engine.status);
  useLayoutEffect(() => {
    engine.onStatus.add(setStatus);
    return () => engine.onStatus.delete(setStatus);
  }, []);
  const share = "share" in status ? status.share : undefined;
  return (
    <WarmingWords.Provider value={share === undefined ? "" : wordsFor(share)}>
      {children}
      {share !== undefined && (
        <p class="warming" role="status" aria-label="Zilch is starting" style={{ "--share": share }} />
      )}
      {status.is === "failed" && (
        <p class="warming failed" role="alert">
          {FAILED}
        </p>
      )}
    </WarmingWords.Provider>
  );
}
