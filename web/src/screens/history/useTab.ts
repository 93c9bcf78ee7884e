import { useEffect, useState } from "preact/hooks";

/** By visit. After a dialog, the browser's entry that is written to is not the one that Back returns to. */
const chosen = new Map<number, string>();

/** The open tab, which Back and a reload find again. A new visit begins with the first. */
export function useTab(first: string) {
  const [visit] = useState<number>(history.state?.visit ?? Date.now());
  const [tab, setTab] = useState<string>(chosen.get(visit) ?? history.state?.tab ?? first);
  useEffect(() => {
    chosen.set(visit, tab);
    history.replaceState({ ...history.state, visit, tab }, "");
  }, [tab]);
  return [tab, setTab] as const;
}
