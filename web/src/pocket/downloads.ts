/** The worker's downloads: the engine with its progress, and the coach's files, which are kept. */

import { FILES } from "./messages";

const KEPT = "zilch-coach";

/** The worker's script is one folder down. */
export const addressOf = (file: string) => new URL(`../${file}`, location.href).href;

export async function download(file: string) {
  const response = await fetch(addressOf(file));
  if (!response.ok) throw new Error(`${file} could not be fetched.`);
  return response.arrayBuffer();
}

/** Fetched when it is first needed. Without a secure address there is nowhere to keep it. */
export async function kept(file: string) {
  const cache = await globalThis.caches?.open(KEPT).catch(() => undefined);
  const known = await cache?.match(addressOf(file));
  if (known) return known.arrayBuffer();
  const bytes = await download(file);
  await keep(cache, file, bytes).catch(() => {});
  return bytes;
}

async function keep(cache: Cache | undefined, file: string, bytes: ArrayBuffer) {
  const isCurrent = (url: string) =>
    [FILES.numpy, FILES.tables].some((one) => url.startsWith(addressOf(one)));
  for (const old of (await cache?.keys()) ?? []) if (!isCurrent(old.url)) await cache?.delete(old);
  await cache?.put(addressOf(file), new Response(bytes));
}

/** Pyodide fetches its own files, reports no progress, and waits for ever for one that fails. */
export function watchDownloads(onProgress: (share: number) => void, onFailure: (error: unknown) => void) {
  const plainFetch = fetch;
  let bytes = 0;
  async function count(reader?: ReadableStreamDefaultReader<Uint8Array>) {
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      bytes += part.value.length;
      onProgress(Math.min(1, bytes / FILES.engineBytes));
    }
  }
  async function follow(response: Response) {
    if (!response.ok) throw new Error(`${response.url} could not be fetched.`);
    await count(response.clone().body?.getReader());
  }
  globalThis.fetch = (...request) => {
    const answered = plainFetch(...request);
    answered.then(follow).catch(onFailure);
    return answered;
  };
  return () => {
    globalThis.fetch = plainFetch;
  };
}
