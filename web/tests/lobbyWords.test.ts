import { expect, test } from "vitest";
import type { Keys } from "../src/api/types";
import { rulesSummary, welcome } from "../src/screens/room/lobbyWords";
import { GAMES } from "./gameMenu";

const summary = (game: string, rules: Keys) => rulesSummary({ game, rules }, GAMES, "How to play");

test("nothing is said of the rules before the menu has come", () => {
  expect(rulesSummary({ game: "zilch", rules: { preset: "classic", target: 5000 } }, [], "")).toBeUndefined();
});

test("the rules in force are the ones described", () => {
  expect(summary("zilch", { preset: "classic", target: 5000 })?.heading).toBe("Classic to 5,000.");
  expect(summary("zilch", { preset: "lucky-number" })?.heading).toBe("Lucky Number to 20,000, with 3s wild.");
  expect(summary("zilch", { preset: "ten-turns" })?.heading).toBe("Ten Turns over 10 rounds.");
  expect(summary("zilch", { preset: "classic", rounds: 5, exact_finish: true })?.heading).toBe(
    "Classic to exactly 10,000, in 5 rounds at most.",
  );
  expect(summary("chicago", { preset: "classic" })).toEqual({
    heading: "Chicago.",
    detail: "Chicago’s idea.",
  });
  expect(summary("chicago", { preset: "rotation" })).toEqual({
    heading: "Rotation.",
    detail: "Rotation’s blurb.",
  });
  expect(summary("chicago", { preset: "classic", rotation: true })?.detail).toMatch(/^The host has changed/);
});

test("a seat past the game's limit is told that it will watch", () => {
  const seats = (...mine: string[]) =>
    ["Ada", "Bo", "Cy"].map((name) => ({ name, mine: mine.includes(name), late: name === "Cy" }));
  expect(welcome(seats())).toBe("");
  expect(welcome(seats("Bo"))).toBe("You’re in!");
  expect(welcome(seats("Cy"))).toBe("This game seats 2, so you will watch unless a place comes free.");
  expect(welcome(seats("Bo", "Cy"))).toBe("This game seats 2, so Cy will watch unless a place comes free.");
});
