import { describe, expect, test, vi } from "vitest";
import { http } from "../src/api/http";
import { POLL_MS, POLLS_BETWEEN_SOCKETS, QUIET_MS, watch } from "../src/api/watch";
import { fakeBrowser, fakeServer, pass, viewAt } from "./fakes";

/** A game that is being watched at rev 1, by a socket that has yet to open. */
async function connecting() {
  const browser = fakeBrowser();
  const server = fakeServer();
  const watcher = { onView: vi.fn(), onConnected: vi.fn(), onRefused: vi.fn() };
  const stop = watch(http, "g1", watcher);
  await pass(0);
  return { browser, server, watcher, stop, socket: server.newestSocket() };
}

/** The same, once the socket has opened and sent its first view. */
async function live() {
  const watching = await connecting();
  watching.socket.accept();
  watching.socket.deliver(viewAt(1));
  return watching;
}

describe("a working socket", () => {
  test("follows the first view, and is told who this device is", async () => {
    const { watcher, socket } = await connecting();
    expect(watcher.onView).toHaveBeenCalledExactlyOnceWith(viewAt(1));
    expect(socket.url).toBe("ws://zilch.test/api/games/g1/live");
    socket.accept();
    expect(socket.sent).toEqual([{ token: "mine", key: null, weighing: true }]);
  });

  test("brings the views, with no polling", async () => {
    const { server, watcher, socket } = await live();
    for (const rev of [2, 3, 4]) {
      await pass(QUIET_MS);
      socket.deliver(viewAt(rev));
      expect(watcher.onView).toHaveBeenLastCalledWith(viewAt(rev));
    }
    expect(server.requests).toBe(1);
  });
});

describe("a socket that drops", () => {
  test("is covered by polling, and nobody is alarmed", async () => {
    const { server, watcher, socket } = await live();
    socket.close();
    server.answer = viewAt(2);
    await pass(POLL_MS);
    expect(watcher.onView).toHaveBeenLastCalledWith(viewAt(2));
    expect(watcher.onConnected).not.toHaveBeenCalledWith(false);
  });

  test("is replaced after some polls, which then end", async () => {
    const { server, socket } = await live();
    socket.close();
    await pass((POLLS_BETWEEN_SOCKETS - 1) * POLL_MS);
    expect(server.sockets).toHaveLength(1);
    await pass(POLL_MS);
    expect(server.sockets).toHaveLength(2);

    server.newestSocket().accept();
    const before = server.requests;
    await pass(QUIET_MS);
    expect(server.requests).toBe(before);
  });
});

test("a socket that never opens is covered by polling, and gets no twin", async () => {
  const { server } = await connecting();
  await pass(20 * POLL_MS);
  expect(server.requests).toBe(21);
  expect(server.sockets).toHaveLength(1);
});

describe("a quiet socket", () => {
  test("is kept if it has missed nothing", async () => {
    const { server, socket } = await live();
    await pass(QUIET_MS + POLL_MS);
    expect(server.requests).toBe(2);
    expect(socket.isClosed).toBe(false);
  });

  test("is replaced if it has missed a change", async () => {
    const { server, watcher, socket } = await live();
    server.answer = viewAt(2);
    await pass(QUIET_MS + POLL_MS);
    expect(watcher.onView).toHaveBeenLastCalledWith(viewAt(2));
    expect(socket.isClosed).toBe(true);
    await pass(POLLS_BETWEEN_SOCKETS * POLL_MS);
    expect(server.sockets).toHaveLength(2);
  });
});

describe("waking", () => {
  test("catches up at the next poll, and trusts only a new socket", async () => {
    const { browser, server, watcher, socket } = await live();
    browser.setHidden(true);
    expect(socket.isClosed).toBe(false);

    server.answer = viewAt(5);
    browser.setHidden(false);
    await pass(POLL_MS);
    socket.deliver(viewAt(2));
    expect(socket.isClosed).toBe(true);
    expect(watcher.onView).toHaveBeenLastCalledWith(viewAt(5));
    expect(server.sockets).toHaveLength(2);
  });

  test.each(["online", "offline"] as const)("is also what going %s does", async (event) => {
    const { browser, socket } = await live();
    browser.fire(event);
    expect(socket.isClosed).toBe(true);
  });
});

test.each([401, 403, 404])("a refusal with %i ends the watch", async (status) => {
  const { server, watcher, socket } = await live();
  server.answer = status;
  await pass(QUIET_MS + POLL_MS);
  expect(watcher.onRefused).toHaveBeenCalledExactlyOnceWith(`Refused with ${status}.`);
  expect(socket.isClosed).toBe(true);
  expect(vi.getTimerCount()).toBe(0);
});

test.each([500, 503, undefined])("the answer %s is outlasted", async (failure) => {
  const { server, watcher, socket } = await live();
  server.answer = failure;
  await pass(60_000);
  expect(watcher.onConnected).toHaveBeenLastCalledWith(false);
  expect(watcher.onRefused).not.toHaveBeenCalled();
  expect(socket.isClosed).toBe(true);
  expect(server.sockets).toHaveLength(1);

  server.answer = viewAt(2);
  await pass(POLL_MS);
  expect(watcher.onConnected).toHaveBeenLastCalledWith(true);
  expect(watcher.onView).toHaveBeenLastCalledWith(viewAt(2));
  expect(server.sockets).toHaveLength(2);
});

describe("an older view", () => {
  test("reloads the page if the game was set back", async () => {
    const { browser, watcher, socket } = await live();
    socket.deliver(viewAt(9));
    await pass(QUIET_MS + POLL_MS);
    expect(browser.reload).toHaveBeenCalled();
    expect(watcher.onView).toHaveBeenLastCalledWith(viewAt(9));
  });

  test("does not if the socket only overtook the answer", async () => {
    const { browser, server, watcher, socket } = await connecting();
    server.delayMs = 100;
    await pass(POLL_MS);
    socket.accept();
    socket.deliver(viewAt(2));
    await pass(100);
    expect(watcher.onView).toHaveBeenLastCalledWith(viewAt(1));
    expect(browser.reload).not.toHaveBeenCalled();
    expect(socket.isClosed).toBe(false);
  });
});

describe("stopping", () => {
  test("leaves no timer and no socket", async () => {
    const { socket, stop } = await live();
    stop();
    expect(vi.getTimerCount()).toBe(0);
    expect(socket.isClosed).toBe(true);
  });

  test("closes a socket that opens afterwards, without a word to it", async () => {
    const { socket, stop } = await connecting();
    stop();
    socket.accept();
    expect(socket.isClosed).toBe(true);
    expect(socket.sent).toEqual([]);
  });

  test.each([viewAt(2), 404, undefined])("ignores the answer %j that was on its way", async (answer) => {
    const { server, watcher, stop } = await connecting();
    Object.assign(server, { answer, delayMs: 100 });
    await pass(POLL_MS);
    stop();
    vi.clearAllMocks();
    await pass(100);
    for (const told of Object.values(watcher)) expect(told).not.toHaveBeenCalled();
    expect(vi.getTimerCount()).toBe(0);
  });
});
