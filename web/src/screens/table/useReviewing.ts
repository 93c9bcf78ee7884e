import { useLayoutEffect, useState } from "preact/hooks";
import { go } from "../../shared/navigation";

const HASH = "#review";
const here = () => location.pathname + location.search;

export const openReview = () => go(here() + HASH);

export function closeReview() {
  if (location.hash === HASH) go(here(), { replace: true });
}

/** Whether the review is open. It keeps the table's address, so that the device stays in its room meanwhile. */
export function useReviewing() {
  const [isOpen, setOpen] = useState(location.hash === HASH);
  useLayoutEffect(() => {
    const follow = () => setOpen(location.hash === HASH);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return isOpen;
}
