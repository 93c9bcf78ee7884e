import { expect, test } from "vitest";
import { notePick, resultToShare, streakOn } from "../src/screens/teacher/puzzleMemory";
import { recall } from "../src/shared/memory";

const ALL = [0, 2, 0, 0, 1];

test("a streak counts whole days, and stands until one has been missed", () => {
  const played = { "2027-02-26": [0], "2027-02-27": ALL, "2027-02-28": ALL, "2027-03-01": ALL };
  const days = ["2027-02-28", "2027-03-01", "2027-03-02", "2027-03-03"];
  expect(days.map((day) => streakOn(day, played))).toEqual([2, 3, 3, 0]);
});

test("a result does not tell one wrong answer from another", () => {
  expect(resultToShare("2027-03-01", { "2027-03-01": ALL })).toBe("Zilch puzzles 2027-03-01 ✅❌✅✅❌ 3/5");
});

test("the first answer to a puzzle stands", () => {
  notePick("2027-03-01", 0, 2);
  notePick("2027-03-01", 0, 0);
  notePick("2027-03-01", 1, 0);
  expect(recall("puzzles", {})).toEqual({ "2027-03-01": [2, 0] });
});
