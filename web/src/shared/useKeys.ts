import { useLayoutEffect } from "preact/hooks";

let tabbedTo: EventTarget | null = null;

/** Single-key shortcuts. They rest while a field has the focus, and those of the page while a dialog is open. */
export function useKeys(actions: Record<string, (() => void) | undefined>, { inDialog = false } = {}) {
  useLayoutEffect(() => {
    function press(event: KeyboardEvent) {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target instanceof HTMLInputElement) return;
      const action = actions[event.key.toLowerCase()];
      if (!action || inDialog !== Boolean(document.querySelector("dialog[open]"))) return;
      // Enter belongs to a button that Tab has reached, but not to one that was only tapped.
      if (event.key === "Enter" && event.target === tabbedTo) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

addEventListener("keyup", ({ key, target }) => {
  if (key === "Tab") tabbedTo = target;
});
