import { expect, onTestFinished, test, vi } from "vitest";
import { KEPT_MS, once } from "../src/api/once";
import { type Manner, NO_ANSWER, Refused, type Transport } from "../src/api/transport";

/** Refuses with these statuses in turn, and then answers. */
function serverThatFails(...statuses: number[]) {
  const keys: (string | undefined)[] = [];
  async function request(_path: string, _body: unknown, manner?: Manner) {
    keys.push(manner?.key);
    const status = statuses.shift();
    if (status !== undefined) throw new Refused("No.", status);
    return "done";
  }
  return { keys, transport: { request } as Transport };
}

test("a lost answer is asked for again under the same key, and the next request gets a new one", async () => {
  const { keys, transport } = serverThatFails(NO_ANSWER);
  expect(await once(transport, "/a", {})).toBe("done");
  await once(transport, "/a", {});
  expect(keys).toHaveLength(3);
  expect(keys[0]).toMatch(/^[0-9a-f]{32}$/);
  expect(keys[1]).toBe(keys[0]);
  expect(keys[2]).not.toBe(keys[0]);
});

test("the player's own next try keeps the key, and another request does not share it", async () => {
  const { keys, transport } = serverThatFails(NO_ANSWER, 503);
  await expect(once(transport, "/b", { name: "Eve" })).rejects.toThrow("No.");
  await once(transport, "/b", { name: "Bo" });
  await once(transport, "/b", { name: "Eve" });
  expect(keys.map((key) => key === keys[0])).toEqual([true, true, false, true]);
});

test("a refusal is not sent again, and leaves no key behind", async () => {
  const { keys, transport } = serverThatFails(422);
  await expect(once(transport, "/c", {})).rejects.toThrow("No.");
  await once(transport, "/c", {});
  expect(new Set(keys).size).toBe(2);
  expect(keys).toHaveLength(2);
});

test("much later, the same request is a new one", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { keys, transport } = serverThatFails(NO_ANSWER, NO_ANSWER);
  await expect(once(transport, "/d", {})).rejects.toThrow("No.");
  vi.advanceTimersByTime(KEPT_MS);
  await once(transport, "/d", {});
  expect(keys[2]).not.toBe(keys[0]);
});
