import { useState } from "preact/hooks";

const MOST = 1_000_000;

/** A combo, a quick amount, or a number that was typed. */
export interface Part {
  points: number;
  label?: string;
  dice?: readonly number[];
}

export type Amount = ReturnType<typeof useAmount>;

const sumOf = (parts: Part[]) => parts.reduce((sum, part) => sum + part.points, 0);
const partsOf = ({ added, typed }: { added: Part[]; typed: number }) =>
  typed ? [...added, { points: typed }] : added;

/** Parts add up, and digits after one are added to it: 1,000 and then 50 make 1,050. */
export function useAmount() {
  const [entered, set] = useState({ added: [] as Part[], typed: 0 });
  const { added, typed } = entered;
  const parts = partsOf(entered);
  const within = (next: typeof entered) => sumOf(partsOf(next)) <= MOST && set(next);
  return {
    parts,
    value: sumOf(parts),
    /** There is more to it than one typed number. */
    isSum: added.length > 0,
    type: (digits: string) => within({ added, typed: Number(`${typed}${digits}`) }),
    add: (part: Part) => within({ added: [...parts, part], typed: 0 }),
    /** Takes back the last digit, or else the last part. */
    erase: () => set({ added: typed ? added : added.slice(0, -1), typed: Math.floor(typed / 10) }),
  };
}
