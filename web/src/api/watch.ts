import { fetchView } from "./client";
import { Refused, type Socket, type Transport } from "./transport";
import type { AnyView } from "./types";

export const POLL_MS = 700;
export const POLLS_BETWEEN_SOCKETS = 5;
export const QUIET_MS = 6000;

interface Watcher {
  onView(view: AnyView): void;
  onConnected(connected: boolean): void;
  onRefused(reason: string): void;
}

/** Follows a game by socket, and by polling whenever that is not open. Returns how to stop. */
export function watch(transport: Transport, id: string, watcher: Watcher): () => void {
  let socket: Socket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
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
    socket = transport.connect(id, (view) => {
      heardRev = view.rev;
      take(view);
    });
  }

  async function ask() {
    try {
      const seenBefore = newestRev;
      const view = await fetchView(transport, id);
      if (stopped) return;
      // The game has gone back, as it does when a backup is restored.
      if (view.rev < seenBefore) return location.reload();
      take(view);
      watcher.onConnected(true);
      if (socket?.state() === "open" && heardRev && heardRev < view.rev) hangUp();
      const isClosed = !socket || socket.state() === "closed";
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
    if (socket?.state() !== "open" || Date.now() - heardAt > QUIET_MS) await ask();
    if (!stopped) timer = setTimeout(poll, POLL_MS);
  }

  // A socket can look open long after a sleeping phone has lost it.
  function wake() {
    if (document.hidden) return;
    hangUp();
    polls = 0;
  }

  function hangUp() {
    socket?.close();
    socket = undefined;
    heardRev = 0;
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
