import { useState } from "preact/hooks";
import { points } from "./format";
import { Icon } from "./Icon";
import "./keypad.css";
import { play } from "./sound";
import { useKeys } from "./useKeys";

const ROWS = ["1 2 3", "4 5 6", "7 8 9", "00 0 50"].map((row) => row.split(" "));
const QUICK_STEPS = [5, 10, 20];
const MOST = 1_000_000;

export type Amount = ReturnType<typeof useAmount>;

/** Quick amounts add up, and digits after one are added to it: 1,000 and then 50 make 1,050. */
export function useAmount() {
  const [{ added, typed }, set] = useState({ added: 0, typed: 0 });
  const within = (next: { added: number; typed: number }) => next.added + next.typed <= MOST && set(next);
  return {
    value: added + typed,
    type: (digits: string) => within({ added, typed: Number(`${typed}${digits}`) }),
    add: (more: number) => within({ added: added + typed + more, typed: 0 }),
    erase: () => set({ added: typed ? added : 0, typed: Math.floor(typed / 10) }),
  };
}

interface Props {
  amount: Amount;
  /** What all points are a multiple of. */
  step: number;
  inDialog?: boolean;
  onEnter(): void;
}

export function Keypad({ amount, step, inDialog, onEnter }: Props) {
  const digits = Object.fromEntries([..."0123456789"].map((digit) => [digit, () => amount.type(digit)]));
  useKeys({ ...digits, backspace: amount.erase, enter: onEnter }, { inDialog });
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: it only sounds for its buttons
    <fieldset class="keypad" aria-label="Keypad" onClick={() => play("tap")}>
      {ROWS.map((row, place) => {
        const quick = (QUICK_STEPS[place] ?? 0) * step;
        return [
          ...row.map((key) => (
            <button key={key} type="button" onClick={() => amount.type(key)}>
              {key}
            </button>
          )),
          quick ? (
            <button key="quick" type="button" class="quick" onClick={() => amount.add(quick)}>
              +{points(quick)}
            </button>
          ) : (
            <button key="erase" type="button" aria-label="Erase" onClick={amount.erase}>
              <Icon name="erase" />
            </button>
          ),
        ];
      })}
    </fieldset>
  );
}

export function AmountShown({ amount }: { amount: Amount }) {
  return (
    <output class="amount" data-empty={!amount.value}>
      {points(amount.value)}
    </output>
  );
}
