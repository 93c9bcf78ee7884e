import { recall, remember } from "../shared/memory";
import { newEntropy } from "./fair";
import { type Manner, NO_ANSWER, Refused, type Transport } from "./transport";

export const KEPT_MS = 600_000;

/** The key of each request that got no answer, by what was asked, with when that was. */
type Unanswered = Record<string, [key: string, at: number]>;

function unanswered(): Unanswered {
  const all = Object.entries(recall<Unanswered>("unanswered", {}));
  return Object.fromEntries(all.filter(([, [, at]]) => Math.abs(Date.now() - at) < KEPT_MS));
}

const mayHaveWorked = (error: unknown) =>
  error instanceof Refused && (error.status === NO_ANSWER || error.status >= 500);

/**
 * Sends a request that changes something, under a key that gives it one effect however often it arrives.
 * One that gets no answer is sent again at once, and keeps its key for the player's next try, even after a reload.
 */
export async function once<Answer>(transport: Transport, path: string, body: unknown, manner: Manner = {}) {
  const asked = JSON.stringify([path, body instanceof Blob ? body.size : body]);
  const key = unanswered()[asked]?.[0] ?? newEntropy();
  const send = () => transport.request<Answer>(path, body, { ...manner, key });
  function note(entry?: Unanswered[string]) {
    const { [asked]: _old, ...others } = unanswered();
    remember("unanswered", entry ? { ...others, [asked]: entry } : others);
  }
  try {
    const answer = await send().catch((error) => (mayHaveWorked(error) ? send() : Promise.reject(error)));
    note();
    return answer;
  } catch (error) {
    note(mayHaveWorked(error) ? [key, Date.now()] : undefined);
    throw error;
  }
}
