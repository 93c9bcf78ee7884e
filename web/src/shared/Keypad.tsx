import { Alike, ComboKeys, type Combos } from "./ComboKeys";
import { points } from "./format";
import { IconButton } from "./Icon";
import "./keypad.css";
import { play } from "./sound";
import type { Amount } from "./useAmount";
import { useKeys } from "./useKeys";

const DIGITS = "1 2 3 4 5 6 7 8 9 00 0 50".split(" ");
const QUICK_STEPS = [5, 10, 20];
const LONG = 10_000;

interface Props {
  amount: Amount;
  combos: Combos;
  /** What all points are a multiple of. */
  step: number;
  inDialog?: boolean;
  onEnter(): void;
}

export function Keypad({ amount, combos, step, inDialog, onEnter }: Props) {
  const digits = Object.fromEntries([..."0123456789"].map((digit) => [digit, () => amount.type(digit)]));
  useKeys({ ...digits, backspace: amount.erase, enter: onEnter }, { inDialog });
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: it only sounds for its buttons
    <fieldset class="keypad" aria-label="Keypad" onClick={() => play("tap")}>
      <ComboKeys combos={combos} onPick={amount.add} />
      <div class="quick-keys">
        {QUICK_STEPS.map((steps) => (
          <button key={steps} type="button" onClick={() => amount.add({ points: steps * step })}>
            +{points(steps * step)}
          </button>
        ))}
      </div>
      <div class="digit-keys">
        {DIGITS.map((key) => (
          <button key={key} type="button" onClick={() => amount.type(key)}>
            {key}
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function AmountShown({ amount }: { amount: Amount }) {
  return (
    <div class="amount" data-empty={!amount.value} data-long={amount.value >= LONG}>
      <output>{points(amount.value)}</output>
      <IconButton icon="erase" label="Erase" onClick={amount.erase} />
    </div>
  );
}

/** What the amount is made of. */
export function SumShown({ amount }: { amount: Amount }) {
  return (
    <p class="sum">
      {amount.parts.map(({ label, dice, points: worth }, place) => (
        <span key={place}>
          {place > 0 && " + "}
          {dice?.length ? <Alike dice={dice} /> : null}
          {label && <span class={dice?.length ? "for-readers" : undefined}>{label} </span>}
          <strong>{points(worth)}</strong>
        </span>
      ))}
    </p>
  );
}
