import { useLayoutEffect, useState } from "preact/hooks";
import { engine, FAILED } from "./engine";
import "./warming.css";

/** A strip over the top of any screen, until the engine is ready. */
export function Warming() {
  const [status, setStatus] = useState(engine.status);
  useLayoutEffect(() => {
    engine.onStatus.add(setStatus);
    return () => engine.onStatus.delete(setStatus);
  }, []);
  if (status.is === "ready") return null;
  if (status.is === "failed") {
    return (
      <p class="warming failed" role="alert">
        {FAILED}
      </p>
    );
  }
  const percent = Math.floor(status.share * 100);
  return (
    <p class="warming" role="status" aria-label="Zilch is starting" style={{ "--share": status.share }}>
      <span aria-hidden="true">
        {percent < 100 && !navigator.serviceWorker?.controller
          ? `Fetching the dice… ${percent}%`
          : "Warming up the dice…"}
      </span>
    </p>
  );
}
