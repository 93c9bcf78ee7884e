import { h, render } from "preact";
import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import { useTable } from "../src/api/useTable";
import { POLL_MS } from "../src/api/watch";
import { fakeBrowser, fakeServer, pass, viewAt } from "./fakes";

/** The hook at rev 1, in a component that draws nothing and so needs no DOM. */
async function mounted() {
  fakeBrowser();
  const server = fakeServer();
  const parent = {} as Element;
  let newest: ReturnType<typeof useTable>;
  function Table() {
    newest = useTable("g1");
    return null;
  }
  await act(() => render(h(Table, null), parent));
  await pass(0);
  return { server, table: () => newest, unmount: () => act(() => render(null, parent)) };
}

test("a view never gives way to an older one", async () => {
  const { server, table } = await mounted();
  server.newestSocket().deliver(viewAt(3));
  const answer = await table().act(async () => viewAt(2));
  await pass(0);
  expect(answer).toEqual(viewAt(2));
  expect(table().view).toEqual(viewAt(3));
});

test("the same rev again changes nothing", async () => {
  const { server, table } = await mounted();
  const shown = table().view;
  server.newestSocket().deliver(viewAt(1));
  await pass(0);
  expect(shown).toEqual(viewAt(1));
  expect(table().view).toBe(shown);
});

test("the view of another game is not shown", async () => {
  const { table } = await mounted();
  await table().act(async () => viewAt(7, "rematch"));
  await pass(0);
  expect(table().view).toEqual(viewAt(1));
});

test("a request that fails fetches the view afresh", async () => {
  const { server, table } = await mounted();
  server.answer = viewAt(4);
  const answer = await table().act(() => Promise.reject(new Error("The game has moved on.")));
  await pass(0);
  expect(answer).toBeUndefined();
  expect(table().view).toEqual(viewAt(4));
  expect(table().busy).toBe(false);
});

test("a request under way keeps out another, but not an aside", async () => {
  const { table } = await mounted();
  const second = vi.fn(async () => viewAt(3));
  table().act(() => new Promise((resolve) => setTimeout(resolve, 100, viewAt(4))));
  await table().act(second);
  expect(second).not.toHaveBeenCalled();
  await table().act(async () => viewAt(2), "aside");
  await pass(0);
  expect(table().view).toEqual(viewAt(2));
  expect(table().busy).toBe(true);
  await pass(100);
  expect(table().view).toEqual(viewAt(4));
});

test("a lost server and a refusal are told apart", async () => {
  const { server, table } = await mounted();
  server.answer = undefined;
  await pass(POLL_MS);
  expect(table().connected).toBe(false);
  expect(table().refusal).toBeUndefined();
  server.answer = 404;
  await pass(POLL_MS);
  expect(table().refusal).toBe("Refused with 404.");
});

test("leaving the screen ends the requests", async () => {
  const { server, unmount } = await mounted();
  await unmount();
  await pass(10 * POLL_MS);
  expect(server.requests).toBe(1);
});
