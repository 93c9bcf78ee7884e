import { h, render } from "preact";
import { act } from "preact/test-utils";
import { expect, test } from "vitest";
import { SHIELD_MS, useShield } from "../src/shared/shield";
import { fakeBrowser, pass } from "./fakes";

/** The hook, in a component that draws nothing and so needs no DOM. */
function control() {
  fakeBrowser();
  const parent = {} as Element;
  let isShielded: boolean;
  function Control({ meaning }: { meaning: string }) {
    isShielded = useShield(meaning);
    return null;
  }
  return {
    show: (meaning: string) => act(() => render(h(Control, { meaning }), parent)),
    isShielded: () => isShielded,
  };
}

test("a new control is shielded for a moment, which drawing it again does not prolong", async () => {
  const { show, isShielded } = control();
  await show("roll");
  await pass(SHIELD_MS.doubleTap - 1);
  await show("roll");
  expect(isShielded()).toBe(true);
  await pass(1);
  expect(isShielded()).toBe(false);
});

test("every change of meaning is shielded, also a change back", async () => {
  const { show, isShielded } = control();
  await show("roll");
  await pass(SHIELD_MS.doubleTap);
  for (const meaning of ["drop out", "roll"]) {
    await show(meaning);
    await pass(SHIELD_MS.doubleTap - 1);
    expect(isShielded()).toBe(true);
  }
  await pass(1);
  expect(isShielded()).toBe(false);
});
