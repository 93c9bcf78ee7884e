import { api, Refused } from "./client";
import { credentials } from "./credentials";
import type { AnyView } from "./types";

const POLL_MS = 700;
const POLLS_BETWEEN_SOCKETS = 5;
const QUIET_MS = 6000;

interface Watcher {
  onView(view: AnyView): void;
  onConnected(connected: boolean): void;
  onRefused(reason: string): void;
}

/** Follows a game by WebSocket, and by polling whenever that is not open. Returns how to stop. */
export function watch(id: string, watcher: Watcher): () => void {
  let socket: WebSocket | undefined;
  let timer: number | undefined;
  let stopped = false;
  let polls = 0;
  let heardAt = 0;
  let heardRev = 0;
  let newestRev = 0;

  function take(view: AnyView) {
    heardAt = Date.now();
    newestRev = Math.max(newestRev, view.rev);
    watcher.onView(view);
  }

  function connect() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/games/${id}/live`);
    socket.onopen = () => socket?.send(JSON.stringify(credentials()));
    socket.onmessage = (message) => {
      const view: AnyView = JSON.parse(message.data);
      heardRev = view.rev;
      take(view);
    };
  }

  async function fetchView() {
    try {
      const seenBefore = newestRev;
      const view = await api.view(id);
      if (stopped) return;
      // The game has gone back, as it does when a backup is restored.
      if (view.rev < seenBefore) return location.reload();
      take(view);
      watcher.onConnected(true);
      if (socket?.readyState === WebSocket.OPEN && heardRev && heardRev < view.rev) hangUp();
      const isClosed = !socket || socket.readyState === WebSocket.CLOSED;
      if (isClosed && polls++ % POLLS_BETWEEN_SOCKETS === 0) connect();
    } catch (error) {
      if (stopped) return;
      if (error instanceof Refused && error.status >= 400 && error.status < 500) {
        stop();
        watcher.onRefused(error.message);
      } else {
        hangUp();
        polls = 0;
        watcher.onConnected(false);
      }
    }
  }

  async function poll() {
    // A quiet socket may be a dead one, so it is checked now and then.
    if (socket?.readyState !== WebSocket.OPEN || Date.now() - heardAt > QUIET_MS) await fetchView();
    if (!stopped) timer = setTimeout(poll, POLL_MS);
  }

  // A socket can look open long after a sleeping phone has lost it.
  function wake() {
    if (document.hidden) return;
    hangUp();
    polls = 0;
  }

  function hangUp() {
    const old = socket;
    socket = undefined;
    heardRev = 0;
    if (!old) return;
    old.onmessage = null;
    if (old.readyState === WebSocket.CONNECTING) old.onopen = () => old.close();
    else old.close();
  }

  function stop() {
    stopped = true;
    clearTimeout(timer);
    hangUp();
    document.removeEventListener("visibilitychange", wake);
    removeEventListener("online", wake);
    removeEventListener("offline", wake);
  }

  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("offline", wake);
  poll();
  return stop;
}
