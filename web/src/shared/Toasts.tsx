import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import "./toasts.css";

const SHOWN_MS = 4500;
const listeners = new Set<(toast: { text: string }) => void>();

export function toast(text: string) {
  for (const listener of listeners) listener({ text });
}

export function complain(error: unknown) {
  toast(error instanceof Error ? error.message : String(error));
}

/** A modal dialog covers everything else, so each has its own. */
export function Toasts() {
  const [shown, show] = useState<{ text: string }>();
  useLayoutEffect(() => {
    listeners.add(show);
    return () => listeners.delete(show);
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => show(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div class="toasts" role="alert">
      {shown && <p>{shown.text}</p>}
    </div>
  );
}
