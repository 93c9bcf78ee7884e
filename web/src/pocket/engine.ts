/** The page's end of the worker: starting it, asking it, and starting it again if it fails. */

import { NO_ANSWER, Refused } from "../api/transport";
import { toast } from "../shared/Toasts";
import type { Question, Report } from "./messages";

export const FAILED = "Zilch could not start. The first visit needs the internet, and a recent browser.";

export type Status = { is: "starting"; share: number } | { is: "ready" } | { is: "failed" };
type Answer = Extract<Report, { kind: "answer" }>;

export const engine = {
  status: { is: "starting", share: 0 } as Status,
  onStatus: new Set<(status: Status) => void>(),
  onView: new Set<(text: string) => void>(),
};

const waiting = new Map<number, Waiter<Answer>>();
let worker: Worker | undefined;
let asked = 0;

interface Waiter<Value> {
  resolve(value: Value): void;
  reject(error: Error): void;
}

function become(status: Status) {
  engine.status = status;
  for (const listener of engine.onStatus) listener(status);
}

function fail() {
  worker?.terminate();
  worker = undefined;
  become({ is: "failed" });
  for (const { reject } of waiting.values()) reject(new Refused(FAILED, NO_ANSWER));
  waiting.clear();
}

function hear(report: Report) {
  if (report.kind === "progress") become({ is: "starting", share: report.share });
  else if (report.kind === "ready") become({ is: "ready" });
  else if (report.kind === "trouble") toast(report.text);
  else if (report.kind === "failed") fail();
  else if (report.kind === "view") for (const listener of engine.onView) listener(report.text);
  else {
    waiting.get(report.id)?.resolve(report);
    waiting.delete(report.id);
  }
}

export function startEngine() {
  if (!worker) {
    worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => hear(data);
    worker.onerror = fail;
  }
  return worker;
}

export const ask = (question: Omit<Question, "id">) =>
  new Promise<Answer>((resolve, reject) => {
    waiting.set(++asked, { resolve, reject });
    startEngine().postMessage({ ...question, id: asked });
  });
