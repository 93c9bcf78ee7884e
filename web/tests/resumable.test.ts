import { expect, test } from "vitest";
import type { ListedGame } from "../src/api/types";
import { resumable } from "../src/screens/home/resumable";

test.each(["look_only", "damaged", "guests_import"])("a game that is %s is not offered", (flaw) => {
  const games = [{ id: "newer", [flaw]: true }, { id: "older" }] as unknown as ListedGame[];
  expect(resumable(games).map(({ id }) => id)).toEqual(["older"]);
});
