import { expect, test, vi } from "vitest";
import { inOrder } from "../src/api/weighing";

test("quick taps are sent one at a time, the newest last, even after one was lost", async () => {
  vi.useFakeTimers();
  const send = vi.fn((_pick: string) => Promise.reject(new Error("lost")));
  const show = inOrder(send);
  for (const pick of ["1", "15", "115"]) show(pick);
  await vi.runAllTimersAsync();
  expect(send.mock.calls).toEqual([["1"], ["115"]]);
  vi.useRealTimers();
});
