import { expect, test } from "vitest";
import { nameSize, type Standing, stepsOf } from "../src/screens/evening/evening";

test("a name on the podium shrinks only where it lacks room", () => {
  expect(nameSize("Christopher", 0.4)).toBe(nameSize("Bo", 0.4));
  expect(nameSize("Christopher", 0.3)).toBeLessThan(nameSize("Bo", 0.3));
  expect(nameSize("Anna-Marie Jo", 0.3)).toBe(nameSize("Bo", 0.3));
});

test.each([
  ["1234", "2 1 3"],
  ["1224", "2 1 2"],
  ["1222", "22 1 2"],
  ["1133", "11 33"],
])("the places %s stand as %s", (places, expected) => {
  const standings = [...places].map((place) => ({ place: Number(place) }) as Standing);
  const steps = stepsOf({ standings }).map(({ players }) => players.map((one) => one.place).join(""));
  expect(steps.join(" ")).toBe(expected);
});
