import { useLayoutEffect } from "preact/hooks";

/** Single-key shortcuts, which rest while a dialog is open or a field has the focus. */
export function useKeys(actions: Record<string, (() => void) | undefined>) {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target instanceof HTMLInputElement) return;
      if (!document.querySelector("dialog[open]")) actions[event.key.toLowerCase()]?.();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
