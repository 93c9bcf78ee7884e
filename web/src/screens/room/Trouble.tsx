import { useEffect, useState } from "preact/hooks";
import { isOnlyHere, useOrigins } from "../../shared/origin";

const PATIENCE_MS = 25_000;

/** When nobody has joined for a while, the usual reasons. */
export function Trouble({ shown, onTry }: { shown?: string; onTry(origin: string): void }) {
  const origins = useOrigins();
  const [isWorried, setWorried] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setWorried(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, []);

  if (isOnlyHere && origins?.length === 0) {
    return (
      <p class="trouble" role="status">
        No phone can reach this computer. Connect it to the Wi-Fi, and start Zilch without <code>--host</code>
        .
      </p>
    );
  }
  if (!isWorried) return null;
  return (
    <div class="trouble" role="status">
      <strong>Nobody getting in?</strong>
      <ul>
        <li>Phones must be on the same Wi-Fi. A guest network or a VPN keeps devices apart.</li>
        <li>This computer’s firewall may be blocking Python. Allow it on private networks.</li>
      </ul>
      {origins
        ?.filter((origin) => origin !== (shown ?? origins[0]))
        .map((origin) => (
          <button key={origin} type="button" class="pill" onClick={() => onTry(origin)}>
            Try {origin.replace("http://", "")}
          </button>
        ))}
    </div>
  );
}
