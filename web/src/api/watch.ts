import { api, Refused } from "./client";
import { credentials } from "./credentials";
import type { TableView } from "./types";

const POLL_MS = 700;
const POLLS_BETWEEN_SOCKETS = 5;

interface Watcher {
  onView(view: TableView): void;
  onConnected(connected: boolean): void;
  onRefused(reason: string): void;
}

/** Follows a game by WebSocket, and by polling whenever that is not open. Returns how to stop. */
export function watch(id: string, watcher: Watcher): () => void {
  let socket: WebSocket | undefined;
  let timer: number | undefined;
  let stopped = false;
  let polls = 0;

  function connect() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/games/${id}/live`);
    socket.onopen = () => socket?.send(JSON.stringify(credentials()));
    socket.onmessage = (message) => watcher.onView(JSON.parse(message.data));
  }

  async function fetchView() {
    try {
      const view = await api.view(id);
      if (stopped) return;
      watcher.onView(view);
      watcher.onConnected(true);
      const isClosed = !socket || socket.readyState === WebSocket.CLOSED;
      if (isClosed && polls++ % POLLS_BETWEEN_SOCKETS === 0) connect();
    } catch (error) {
      if (stopped) return;
      if (error instanceof Refused && error.status >= 400 && error.status < 500) {
        stop();
        watcher.onRefused(error.message);
      } else watcher.onConnected(false);
    }
  }

  async function poll() {
    if (socket?.readyState !== WebSocket.OPEN) await fetchView();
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
  }

  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  poll();
  return stop;
}
