import { useEffect, useState } from "preact/hooks";

/** True for `ms` after each change of `subject`, from the very render in which it changed. */
export function useHold(subject: unknown, ms: number, { atFirst = false } = {}) {
  const [released, setReleased] = useState(atFirst ? undefined : subject);
  useEffect(() => {
    const timer = setTimeout(() => setReleased(subject), ms);
    return () => clearTimeout(timer);
  }, [subject]);
  return released !== subject;
}
