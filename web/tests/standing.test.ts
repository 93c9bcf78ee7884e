import { expect, test } from "vitest";
import { standing } from "../src/screens/history/standing";

const won = { over: true, turn: null, placings: { Cy: 1, Bo: 2, Ada: 3 } };

test("a game that is won lists its scores best first", () => {
  expect(standing({ ...won, scores: { Ada: -50, Bo: 900, Cy: 5000 } })).toBe(
    "Cy: 5,000 · Bo: 900 · Ada: −50",
  );
});

test("a knockout lists its places, since all who fell have 0", () => {
  expect(standing({ ...won, scores: { Ada: 0, Bo: 0, Cy: 2 } })).toBe("1st Cy · 2nd Bo · 3rd Ada");
});

test("a game under way keeps the order of its seats", () => {
  expect(standing({ over: false, turn: "Ada", placings: {}, scores: { Ada: 0, Bo: 50 } })).toBe(
    "Ada: 0 · Bo: 50",
  );
});
