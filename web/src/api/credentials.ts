import { IS_POCKET } from "../shared/edition";
import { recall, remember } from "../shared/memory";

const PATIENCE_MS = 8000;

const stored = () => ({
  token: recall<string | null>("token", null),
  key: recall<string | null>("key", null),
});

/** The TV page shows only the room's code, so that it holds no seat even on the host's computer. */
export function credentials(): { token?: string | null; key?: string | null; code?: string } {
  const code = location.pathname.match(/^\/tv\/([a-z0-9]+)/i)?.[1];
  return code ? { code } : stored();
}

export function keepToken(token: string) {
  if (IS_POCKET || token === stored().token) return;
  remember("token", token);
  syncWithCookies();
}

/** Gets back what the browser has erased. It keeps the page waiting only if there is no token. */
export async function restoreCredentials() {
  const synced = syncWithCookies();
  if (!stored().token) await synced;
}

/** Safari erases local storage after seven days away, but not the cookies that a server has set. */
async function syncWithCookies() {
  try {
    const response = await fetch("/api/credentials", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(stored()),
      keepalive: true,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const kept = await response.json();
    for (const name of ["token", "key"] as const) {
      if (kept[name] && !stored()[name]) remember(name, kept[name]);
    }
  } catch {
    // The screen's own first request will say that Zilch cannot be reached.
  }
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
