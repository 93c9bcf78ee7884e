import type { Sheet } from "../../api/types";
import { points } from "../../shared/format";
import { Icon } from "../../shared/Icon";

interface Props {
  sheet: Sheet;
  /** Counted from 1. */
  round: number;
  name: string;
}

/** One side's round as the screen and the paper write it: the turn, any transfer, and the total. */
export function Written({ sheet, round, name }: Props) {
  const cell = sheet.rounds[round - 1]?.[name];
  if (!cell || !(cell.turn || cell.transfer)) return null;
  const { turn, transfer, total } = cell;
  const isMended = turn !== "" && sheet.corrections.some((one) => one.round === round && one.name === name);
  return (
    <>
      <small data-gained={cell.points > 0} data-lost={cell.points < 0}>
        {turn.replace(/-(?=\d)/, "−")}
        {transfer !== 0 && <span class="transfer">{` (${transfer > 0 ? "+" : ""}${points(transfer)})`}</span>}
        {isMended && <Icon name="pencil" />}
      </small>{" "}
      {points(total)}
    </>
  );
}
