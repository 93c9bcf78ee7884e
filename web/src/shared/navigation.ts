import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { shieldFromStrayTap } from "./shield";

export function go(path: string, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](replace ? history.state : { within: true }, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
  shieldFromStrayTap();
}

export function usePath() {
  const [path, setPath] = useState(location.pathname);
  useLayoutEffect(() => {
    const follow = () => setPath(location.pathname);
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
