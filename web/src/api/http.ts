import { credentials } from "./credentials";
import { type Manner, NO_ANSWER, Refused, type Socket, THINKING, type Transport } from "./transport";
import type { AnyView } from "./types";
import { hearWeighing } from "./weighed";

const PATIENCE_MS = 8000;

async function request<Answer>(path: string, body?: unknown, manner: Manner = {}): Promise<Answer> {
  const { method = body === undefined ? "GET" : "POST", asFile, patienceMs = PATIENCE_MS } = manner;
  const { token, key, code } = credentials();
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(key && { "X-Zilch-Key": key }),
    ...(code && { "X-Zilch-Code": code }),
    ...(manner.key && { "X-Zilch-Request": manner.key }),
    "Content-Type": body instanceof Blob ? "application/octet-stream" : "application/json",
  };
  const sending = { method, headers, body: body instanceof Blob ? body : JSON.stringify(body) };
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`/api${path}`, { ...sending, signal: AbortSignal.timeout(patienceMs) });
    answer = await (asFile && response.ok ? response.blob() : response.json());
  } catch {
    throw new Refused("Zilch cannot be reached. Is it still running?", NO_ANSWER);
  }
  if (!response.ok || response.status === THINKING) {
    const { detail, dropped } = answer as { detail: string; dropped?: string[] };
    throw new Refused(detail, response.status, dropped);
  }
  return answer as Answer;
}

function connect(id: string, onView: (view: AnyView) => void): Socket {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/games/${id}/live`);
  socket.onopen = () => socket.send(JSON.stringify({ ...credentials(), weighing: true }));
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.weighing) hearWeighing(id, message.weighing);
    else onView(message);
  };
  return {
    state() {
      if (socket.readyState === WebSocket.OPEN) return "open";
      return socket.readyState === WebSocket.CLOSED ? "closed" : "connecting";
    },
    close() {
      socket.onmessage = null;
      // Closing one that is still connecting puts an error in the console.
      if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
      else socket.close();
    },
  };
}

/** The transport to the server that served this page. */
export const http: Transport = { request, connect };
