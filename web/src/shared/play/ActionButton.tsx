import { toast } from "../Toasts";
import { useKeys } from "../useKeys";

interface ButtonProps {
  shortcut: string;
  label: string;
  detail: string;
  /** Only the label shows, and a tap tells the refusal. */
  terse?: boolean;
  refusal?: string | null;
  primary?: boolean;
  ready: boolean;
  onPress(): void;
}

export function ActionButton({
  shortcut,
  label,
  detail,
  terse,
  refusal,
  primary,
  ready,
  onPress,
}: ButtonProps) {
  function press() {
    if (ready && refusal) toast(refusal);
    else if (ready) onPress();
  }
  useKeys({ [shortcut]: press });
  return (
    <button
      type="button"
      class={`button big${refusal ? " unavailable" : primary ? " primary" : ""}`}
      aria-disabled={!ready || Boolean(refusal)}
      aria-keyshortcuts={shortcut}
      onClick={press}
    >
      {label}
      {!terse && <small>{refusal ?? detail}</small>}
    </button>
  );
}

export function SkipAction({ bot, ready, skip }: { bot: string; ready: boolean; skip(): void }) {
  return (
    <div class="actions button-pair">
      <ActionButton
        shortcut="s"
        label="Skip ahead"
        detail={`${bot} is playing`}
        ready={ready}
        onPress={skip}
      />
    </div>
  );
}
