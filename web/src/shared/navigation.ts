import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isOnSpareEntry } from "./backButton";
import { IS_POCKET } from "./edition";
import { shieldFromStrayTap } from "./shield";

/** A static host has only the one page, so there the query holds the screen's path. */
export const currentPath = () =>
  IS_POCKET ? (new URLSearchParams(location.search).get("at") ?? "/") : location.pathname;

function addressOf(path: string) {
  if (!IS_POCKET || path.startsWith(`${location.pathname}?at=`)) return path;
  return location.pathname + (path === "/" ? "" : `?at=${path.replace("?", "&")}`);
}

export function go(path: string, { replace = false } = {}) {
  const state = replace ? history.state : { within: true };
  history[replace || isOnSpareEntry() ? "replaceState" : "pushState"](state, "", addressOf(path));
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
  shieldFromStrayTap();
}

export function usePath() {
  const [path, setPath] = useState(currentPath);
  useLayoutEffect(() => {
    const follow = () => setPath(currentPath());
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return path;
}

export function useTitle(title: string) {
  useEffect(() => {
    document.title = title;
  }, [title]);
}
