import { api } from "../../api/client";
import type { Schemas, TableView } from "../../api/types";
import type { Act } from "../../api/useTable";
import { GAMES } from "../../games";
import { useCombos } from "../../shared/ComboKeys";
import { Dialog } from "../../shared/Dialog";
import { points } from "../../shared/format";
import { AmountShown, Keypad, SumShown } from "../../shared/Keypad";
import { toast } from "../../shared/Toasts";
import { useAmount } from "../../shared/useAmount";
import { useAsking } from "./useAsking";

interface Props {
  view: TableView;
  act: Act;
  round: number;
  cell: Schemas["SheetCell"];
  onClose(): void;
}

export function Correction({ view, act, round, cell, onClose }: Props) {
  const amount = useAmount();
  const combos = useCombos(view);
  const { send, question } = useAsking(view, act, "Yes, change it");
  const { realDice } = GAMES[view.game];
  if (question) return question;

  const change = (to: { points: number; lost?: number }) =>
    send((sure) => api.correct(view, cell.move ?? 0, { by: cell.by ?? "", do: "enter", ...to }, sure));
  const save = () => (amount.value ? change({ points: amount.value }) : toast("Type the right total first."));
  const answers = (
    <div class="button-pair">
      <button
        type="button"
        class="button"
        onClick={() => change({ points: 0, lost: amount.value || undefined })}
      >
        {realDice?.blank(view)}
        {amount.value > 0 && <small>and lost {points(amount.value)}</small>}
      </button>
      <button type="button" class="button primary" onClick={save}>
        Change it
      </button>
    </div>
  );
  return (
    <Dialog title={`${cell.by}, round ${round}`} footer={answers} onClose={onClose}>
      <p>
        The sheet says {cell.turn}. {cell.note} What should it be?
      </p>
      <SumShown amount={amount} />
      <AmountShown amount={amount} />
      <Keypad inDialog amount={amount} combos={combos} step={realDice?.step(view) ?? 1} onEnter={save} />
    </Dialog>
  );
}
