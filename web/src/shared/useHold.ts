import { useEffect, useMemo, useState } from "preact/hooks";

/** True for `ms` after each change of `subject`, from the very render in which it changed. */
export function useHold(subject: unknown, ms: number, { atFirst = false } = {}) {
  // A new one for each change, so that a change back is held too.
  const change = useMemo(() => ({}), [subject]);
  const [released, setReleased] = useState(atFirst ? undefined : change);
  useEffect(() => {
    const timer = setTimeout(() => setReleased(change), ms);
    return () => clearTimeout(timer);
  }, [change]);
  return released !== change;
}
