import { useHold } from "./useHold";

/** For how many milliseconds a tap is taken to be meant for what was there before. */
export const SHIELD_MS = {
  doubleTap: 400,
  /** The next player is up, or another move would be taken back. */
  handover: 600,
  /** Somebody else changed the button, while a thumb may have been on its way. */
  unforeseen: 1000,
  /** A zilch must be seen to be believed. */
  zilch: 1400,
};

/** True while taps must be ignored: for a moment after the control appears, and after `meaning` changes. */
export const useShield = (meaning: unknown, ms = SHIELD_MS.doubleTap) =>
  useHold(meaning, ms, { atFirst: true });

let timer: number | undefined;

/** The same for the whole page, when a dialog or a screen comes or goes. */
export function shieldFromStrayTap() {
  document.body.classList.add("shielded");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("shielded"), SHIELD_MS.doubleTap);
}
