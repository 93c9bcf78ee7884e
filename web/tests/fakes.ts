import { onTestFinished, vi } from "vitest";
import type { AnyView } from "../src/api/types";

/** The least of a view that following a game reads. */
export const viewAt = (rev: number, id = "g1") => ({ id, rev }) as AnyView;

/** A WebSocket whose far end the test plays. */
export class FakeSocket {
  static readonly CONNECTING = 0;
  static readonly OPEN = 1;
  static readonly CLOSED = 3;

  readyState = FakeSocket.CONNECTING;
  readonly sent: unknown[] = [];
  onopen: (() => void) | null = null;
  onmessage: ((message: { data: string }) => void) | null = null;

  constructor(readonly url: string) {}

  get isClosed() {
    return this.readyState === FakeSocket.CLOSED;
  }

  send(text: string) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.readyState = FakeSocket.CLOSED;
  }

  accept() {
    this.readyState = FakeSocket.OPEN;
    this.onopen?.();
  }

  deliver(view: AnyView) {
    this.onmessage?.({ data: JSON.stringify(view) });
  }
}

/** Takes the place of `fetch` and `WebSocket` for one test. */
export function fakeServer() {
  const server = {
    /** The game's view, a status to refuse with, or nothing at all. */
    answer: viewAt(1) as AnyView | number | undefined,
    /** How long an answer is on its way. */
    delayMs: 0,
    requests: 0,
    sockets: [] as FakeSocket[],
    newestSocket() {
      const socket = server.sockets.at(-1);
      if (!socket) throw new Error("No socket was made.");
      return socket;
    },
  };
  vi.stubGlobal("fetch", async () => {
    const { answer, delayMs } = server;
    server.requests++;
    if (delayMs) await new Promise((resolve) => setTimeout(resolve, delayMs));
    if (answer === undefined) throw new TypeError("Failed to fetch");
    const [status, body] =
      typeof answer === "number" ? [answer, { detail: `Refused with ${answer}.` }] : [200, answer];
    return { ok: status === 200, status, json: async () => body };
  });
  vi.stubGlobal(
    "WebSocket",
    class extends FakeSocket {
      constructor(url: string) {
        super(url);
        server.sockets.push(this);
      }
    },
  );
  return server;
}

/** Takes the place of the page's window and its clock for one test. */
export function fakeBrowser() {
  const window = new EventTarget();
  const document = Object.assign(new EventTarget(), { hidden: false });
  const reload = vi.fn();
  vi.useFakeTimers();
  vi.stubGlobal("document", document);
  vi.stubGlobal("addEventListener", window.addEventListener.bind(window));
  vi.stubGlobal("removeEventListener", window.removeEventListener.bind(window));
  vi.stubGlobal("location", { origin: "http://zilch.test", pathname: "/game/g1", reload });
  vi.stubGlobal("localStorage", { getItem: (name: string) => (name === "zilch.token" ? '"mine"' : null) });
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  return {
    reload,
    fire: (event: "online" | "offline") => window.dispatchEvent(new Event(event)),
    setHidden(hidden: boolean) {
      document.hidden = hidden;
      document.dispatchEvent(new Event("visibilitychange"));
    },
  };
}

export const pass = (ms: number) => vi.advanceTimersByTimeAsync(ms);
