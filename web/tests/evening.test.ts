import { expect, test } from "vitest";
import { type Evening, nameSize, type Standing, stepsOf } from "../src/screens/evening/evening";
import { standingsAloud } from "../src/screens/voice/standingsAloud";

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

test("the standings are read with their halves in words", () => {
  const standings = Object.entries({ Ada: 2.5, Bo: 1, Cy: 0.5 }).map(
    ([name, points], index) => ({ name, points, place: index + 1 }) as Standing,
  );
  expect(standingsAloud({ games: 2, standings } as Evening)).toBe(
    "After 2 games, Ada leads. Ada, 2 and a half points. Bo, 1 point. Cy, half a point.",
  );
});
