import { recall, remember } from "../shared/memory";

export function credentials() {
  return { token: recall<string | null>("token", null), key: recall<string | null>("key", null) };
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
