import type { ComponentType } from "preact";
import type { Move } from "../../../api/types";
import type { IconName } from "../../../shared/Icon";
import type { Moment } from "../../../shared/Moment";
import type { HouseRule, Offer, ZilchView } from "../types";

export interface PickerProps {
  view: ZilchView;
  rule: HouseRule;
  offers: Offer[];
  /** Plays these, after the picked dice have been kept if the move must follow a keep. */
  choose(...moves: Move[]): void;
  onClose(): void;
}

/** How a house rule shows at the table. */
export interface HouseControl {
  button?: { icon: IconName; label: string };
  /** What a tap puts at risk, for a button that does not ask first. */
  amount?(view: ZilchView): number | undefined;
  /** Without one, a lone offer is played at once and several are listed. */
  Picker?: ComponentType<PickerProps>;
  /** Its picker goes on to roll, so it is unavailable in a pause. */
  rollsAtOnce?: boolean;
  /** The table waits while its picker is open. */
  holdsTable?: boolean;
  /** By the kind of news. */
  moments: Record<string, Moment>;
}
