import { fetchView } from "../api/client";
import { type Manner, Refused, type Socket, THINKING, type Transport } from "../api/transport";
import type { AnyView } from "../api/types";
import { noteUnfinished } from "../shared/unfinished";
import { ask, engine } from "./engine";
import { FILES } from "./messages";

interface FirstAnswer {
  path: string;
  body?: object;
  answer: unknown;
}

const followers = new Set<{ id: string; onView(view: AnyView): void }>();
/** It carries the id of each game that a tab has changed. */
const otherTabs = new BroadcastChannel("zilch");

const firstAnswers: Promise<FirstAnswer[]> = fetch(`${FILES.engine}first-answers.json`)
  .then((response) => response.json())
  .catch(() => []);

const inOrder = (body: unknown) => JSON.stringify(Object.entries(body ?? {}).sort());

async function request<Answer>(path: string, body?: unknown, manner: Manner = {}): Promise<Answer> {
  if (path.startsWith("/menu")) {
    const known = (await firstAnswers).find(
      (one) => one.path === path && inOrder(one.body) === inOrder(body),
    );
    if (known) return structuredClone(known.answer) as Answer;
  }
  const { method = body === undefined ? "GET" : "POST", key, asFile } = manner;
  const sent = body instanceof Blob ? body : (JSON.stringify(body) ?? "");
  const { status, text } = await ask({ method, path, body: sent, key });
  if (status >= 400 || status === THINKING) {
    const { detail, dropped } = JSON.parse(text);
    throw new Refused(detail, status, dropped);
  }
  return asFile ? (new Blob([text]) as Answer) : JSON.parse(text);
}

function connect(id: string, onView: (view: AnyView) => void): Socket {
  const follower = { id, onView };
  followers.add(follower);
  catchUp(id);
  return {
    state: () => (followers.has(follower) ? "open" : "closed"),
    close: () => followers.delete(follower),
  };
}

function show(view: AnyView) {
  for (const { id, onView } of followers) if (id === view.id) onView(view);
}

/** A refusal is left for the follower's own polling to meet. */
function catchUp(id: string) {
  if ([...followers].some((one) => one.id === id)) fetchView(inThisBrowser, id).then(show, () => {});
}

otherTabs.onmessage = ({ data }) => catchUp(data);
engine.onView.add((text) => {
  const view = JSON.parse(text);
  show(view);
  noteUnfinished(view.over ? undefined : view.id);
  otherTabs.postMessage(view.id);
});

/** The transport to the tables in this page's own worker. */
export const inThisBrowser: Transport = { request, connect };
