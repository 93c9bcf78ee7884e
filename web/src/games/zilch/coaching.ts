/** What the coach can be asked about. */

import { whoIsUp } from "../../shared/isUp";
import type { ZilchView } from "./types";

const DECLARATIONS = ["double_down", "piggyback", "call"];

/** The moves that it weighs. */
export const WEIGHED = ["keep", "roll", "bank", "sabotage", ...DECLARATIONS];

/** The one on this device who has a choice now. Of several saboteurs, the picker asks which. */
export function whoMayAsk(view: ZilchView) {
  const player = whoIsUp(view);
  if (player) {
    const mayDeclare = view.legal.some((move) => DECLARATIONS.includes(move.do));
    return view.roll?.status === "open" || view.stake > 0 || mayDeclare ? player : undefined;
  }
  const [saboteur, another] = new Set(view.legal.flatMap((move) => (move.do === "sabotage" ? move.by : [])));
  return another ? undefined : saboteur;
}
