/** The worker in which Python runs the tables. */

import type { loadPyodide, PyodideAPI } from "pyodide";
import { addressOf, download, kept, watchDownloads } from "./downloads";
import { FILES, type Question, type Report } from "./messages";
import { between, get, swap } from "./storage";

type Answer = (method: string, path: string, body: Uint8Array, key: string) => Promise<string>;

const report = (message: Report) => postMessage(message);
const script = (name: string) => import(/* @vite-ignore */ addressOf(FILES.engine + name));

/** As `Host` in `zilch/pocket/browser.py`. */
function hostFor(python: PyodideAPI) {
  let hasNumpy = false;
  return {
    get: async (keys: string) => JSON.stringify(await get(JSON.parse(keys))),
    between: async (first: string, last: string) => JSON.stringify(await between(first, last)),
    swap: (expected: string, changes: string) =>
      swap(JSON.parse(expected), JSON.parse(changes)).catch((error) => {
        report({ kind: "trouble", text: error.message });
        throw error;
      }),
    table: (name: string) => kept(FILES.tables + name),
    fetchAhead(name: string) {
      if ("caches" in self) for (const file of [FILES.numpy, FILES.tables + name]) kept(file).catch(() => {});
    },
    async numpy() {
      if (!hasNumpy) python.unpackArchive(await kept(FILES.numpy), "zip");
      hasNumpy = true;
    },
    show: (text: string) => report({ kind: "view", text }),
  };
}

async function start(): Promise<Answer> {
  const stopWatching = watchDownloads((share) => report({ kind: "progress", share }), fail);
  async function load() {
    const [loader, runtime] = await Promise.all([script("pyodide.js"), script("pyodide.asm.js")]);
    return (loader.loadPyodide as typeof loadPyodide)({
      indexURL: addressOf(FILES.engine),
      createPyodideModule: runtime.default,
    });
  }
  const [python, native] = await Promise.all([load(), download(`${FILES.engine}native.zip`)]);
  stopWatching();
  python.unpackArchive(native, "zip");
  return python.pyimport("zilch.pocket.browser").start(hostFor(python));
}

function fail(error: unknown) {
  console.error(error);
  report({ kind: "failed" });
}

const engine = start();
engine.then(() => report({ kind: "ready" }), fail);

async function reply({ id, method, path, body, key = "" }: Question) {
  const bytes =
    typeof body === "string" ? new TextEncoder().encode(body) : new Uint8Array(await body.arrayBuffer());
  const answer = await (await engine)(method, path, bytes, key);
  report({ kind: "answer", id, status: Number(answer.slice(0, 3)), text: answer.slice(3) });
}

self.onmessage = ({ data }) => reply(data).catch(fail);
