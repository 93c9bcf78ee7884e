import { recall, remember } from "../shared/memory";

/** The TV page shows only the room's code, so that it holds no seat even on the host's computer. */
export function credentials(): { token?: string | null; key?: string | null; code?: string } {
  const code = location.pathname.match(/^\/tv\/([a-z0-9]+)/i)?.[1];
  return code ? { code } : { token: recall("token", null), key: recall("key", null) };
}

export function keepToken(token: string) {
  remember("token", token);
}

/** `zilch` opens the page with the owner's key after the #. It must not stay there to be shared. */
export function takeKeyFromAddress() {
  const take = () => {
    const key = new URLSearchParams(location.hash.slice(1)).get("key");
    if (key && /^[\w-]+$/.test(key)) {
      remember("key", key);
      history.replaceState(null, "", location.pathname);
      return true;
    }
    return false;
  };
  take();
  addEventListener("hashchange", () => take() && location.reload());
}
