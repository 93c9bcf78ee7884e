import { useLayoutEffect, useRef } from "preact/hooks";

/*
 * While a dialog is open, a spare history entry lies on the page's own, for Back to use up.
 * Closing the dialog leaves it there, because history.back() is asynchronous and would race with the next
 * navigation. The next dialog or page takes it over, and Back skips it if nothing is open.
 */

const address = () => location.pathname + location.search + location.hash;

/** What Back does to each open dialog, the topmost last. */
const closers = new Set<{ current(): void }>();

/** The spare entry, while the browser is on it. The entry beneath has its id as `under`. */
let spare = spareHere();

function spareHere(): { id: number; address: string } | undefined {
  return history.state?.spare && { id: history.state.spare, address: address() };
}

function addSpare() {
  if (spare || !closers.size) return;
  const id = Date.now();
  const { spare: _spare, under: _under, ...own } = history.state ?? {};
  history.replaceState({ ...own, under: id }, "");
  history.pushState({ ...own, spare: id }, "");
  spare = spareHere();
}

addEventListener("popstate", () => {
  const left = spare;
  spare = spareHere();
  if (left && left.id === history.state?.under) {
    // The page may have replaced its address since the spare was added.
    history.replaceState(history.state, "", left.address);
    const topmost = [...closers].at(-1);
    if (topmost) topmost.current();
    else history.back();
  }
  // By then the dialogs that are going have gone.
  setTimeout(addSpare);
});

export const isOnSpareEntry = () => Boolean(spare);

/** While this component is shown, Back calls `close` and stays on the page. */
export function useBackButton(close: () => void) {
  const closer = useRef(close);
  closer.current = close;
  useLayoutEffect(() => {
    closers.add(closer);
    addSpare();
    return () => void closers.delete(closer);
  }, []);
}
