import type { ButtonHTMLAttributes } from "preact";
import { useShield } from "./shield";
import { useKeys } from "./useKeys";

interface Props extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** Changes whenever a press would do something else. */
  meaning?: string | number | boolean;
  shieldMs?: number;
  shortcut?: string;
  ready?: boolean;
  /** It is announced as disabled, but a press still arrives, so that it can say why. */
  unavailable?: boolean;
  onPress(): void;
}

/** A button that ignores taps and keys for a moment after it appears or changes its meaning. */
export function ShieldedButton(props: Props) {
  const { meaning, shieldMs, shortcut, ready = true, unavailable = false, onPress, ...attributes } = props;
  const isLive = !useShield(meaning, shieldMs) && ready;
  const press = () => isLive && onPress();
  useKeys(shortcut ? { [shortcut]: press } : {});
  return (
    <button
      type="button"
      aria-disabled={!isLive || unavailable}
      aria-keyshortcuts={shortcut}
      onClick={press}
      {...attributes}
    />
  );
}
