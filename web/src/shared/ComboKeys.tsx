import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Schemas, TableView } from "../api/types";
import { useFetched } from "../api/useFetched";
import { Dialog } from "./Dialog";
import { Die } from "./Die";
import { points } from "./format";

type Combo = Schemas["ComboKey"];
export type Combos = Schemas["ComboKeys"][];

/** The combos of the rules in force, at a table with real dice. */
export const useCombos = ({ real_dice, game, rules }: TableView): Combos =>
  useFetched(async () => (real_dice ? (await api.rules(game, rules)).card.keypad : []), [real_dice, rules]) ??
  [];

/** The common combos, and a key that leads to the others. */
export function ComboKeys({ combos, onPick }: { combos: Combos; onPick(combo: Combo): void }) {
  const [isOpen, setOpen] = useState(false);
  const others = combos.filter((group) => !group.common);
  function pickOther(combo: Combo) {
    onPick(combo);
    setOpen(false);
  }
  return (
    <>
      <div class="combo-keys">
        {combos
          .flatMap((group) => (group.common ? group.keys : []))
          .map((combo) => (
            <ComboKey key={combo.label} combo={combo} onPick={onPick} />
          ))}
        {others.length > 0 && (
          <button type="button" class="combo-key more" onClick={() => setOpen(true)}>
            More
          </button>
        )}
      </div>
      {isOpen && (
        <Dialog title="More combos" onClose={() => setOpen(false)}>
          {others.map(({ title, keys }) => (
            <section key={title} class="more-combos">
              <h3 class="label">{title}</h3>
              {keys.map((combo) => (
                <ComboKey key={combo.label} combo={combo} onPick={pickOther} />
              ))}
            </section>
          ))}
        </Dialog>
      )}
    </>
  );
}

function ComboKey({ combo, onPick }: { combo: Combo; onPick(combo: Combo): void }) {
  const { label, dice } = combo;
  return (
    <button type="button" class="combo-key" onClick={() => onPick(combo)}>
      {dice.length > 0 && <Alike dice={dice} />}
      <span class={dice.length ? "for-readers" : undefined}>{label}</span>
      <small>{points(combo.points)}</small>
    </button>
  );
}

/** Dice of one face, as their count and one of them. */
export function Alike({ dice }: { dice: readonly number[] }) {
  return (
    <span class="alike" aria-hidden="true">
      {dice.length > 1 && `${dice.length}×`}
      <span class="small-dice">
        <Die face={dice[0] ?? 0} />
      </span>
    </span>
  );
}
