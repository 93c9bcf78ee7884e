import type { ComponentChildren } from "preact";
import { ShieldedButton } from "../ShieldedButton";
import { toast } from "../Toasts";

interface ButtonProps {
  /** It also tells one action from another, whose labels change with the dice. */
  shortcut: string;
  label: string;
  detail: string;
  /** Only the label shows, and a tap tells the refusal. */
  terse?: boolean;
  refusal?: string | null;
  primary?: boolean;
  ready: boolean;
  shieldMs?: number;
  onPress(): void;
}

export function ActionButton({ label, detail, terse, refusal, primary, onPress, ...button }: ButtonProps) {
  return (
    <ShieldedButton
      class={`button big${refusal ? " unavailable" : primary ? " primary" : ""}`}
      meaning={button.shortcut}
      unavailable={Boolean(refusal)}
      onPress={() => (refusal ? toast(refusal) : onPress())}
      {...button}
    >
      {label}
      {!terse && <small>{refusal ?? detail}</small>}
    </ShieldedButton>
  );
}

interface SkipProps {
  bot: string;
  ready: boolean;
  calls: ComponentChildren;
  skip(): void;
}

export function SkipAction({ bot, ready, calls, skip }: SkipProps) {
  return (
    <div class="actions button-pair">
      {calls}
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
