import { useEffect } from "preact/hooks";
import "./hint.css";
import { Icon } from "./Icon";
import { recall, remember } from "./memory";

export function forgetHints() {
  remember("hints", []);
}

export function isNewHint(name: string) {
  return !recall<string[]>("hints", []).includes(name);
}

/** Shown while its moment lasts, and never again once that has passed. */
export function Hint({ name, text }: { name?: string; text: string }) {
  useEffect(
    () => () => {
      if (name && isNewHint(name)) remember("hints", [...recall<string[]>("hints", []), name]);
    },
    [name],
  );
  return (
    <p class="hint" role="status">
      <Icon name="bulb" />
      {text}
    </p>
  );
}
