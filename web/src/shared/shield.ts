const DOUBLE_TAP_MS = 400;

let timer: number | undefined;

/** What is under the finger has just changed, so the second half of a double tap must not reach it. */
export function shieldFromStrayTap() {
  document.body.classList.add("shielded");
  clearTimeout(timer);
  timer = setTimeout(() => document.body.classList.remove("shielded"), DOUBLE_TAP_MS);
}
