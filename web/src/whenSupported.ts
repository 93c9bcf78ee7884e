const isTooOld = !CSS.supports("inset", "0") || !("HTMLDialogElement" in window);
const isOld = !CSS.supports("selector(:has(a))") || !CSS.supports("width", "1cqw") || !AbortSignal.timeout;

/** Starts the page, with fallbacks in an old browser. One that is older still is told so. */
export async function whenSupported(start: () => unknown) {
  if (isTooOld) return document.getElementById("too-old")?.removeAttribute("hidden");
  if (isOld) await import("./oldBrowsers");
  start();
}
