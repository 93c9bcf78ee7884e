import { expect, test } from "vitest";
import {
  firstPerson,
  type SeatedPlayer,
  teamsOf,
  withBot,
  withFriend,
  without,
} from "../src/screens/home/seating";

const FACES = ["fox", "owl", "cat"];
const BISCUIT = { name: "Biscuit", bot: "rookie" };
const FIRST = [{ name: "Player 1", face: "fox" }, BISCUIT];
const names = (players: SeatedPlayer[]) => players.map(({ name }) => name);

test("people without a name are numbered among the people", () => {
  const four = withFriend(withFriend(FIRST, FACES), FACES);
  expect(names(four)).toEqual(["Player 1", "Biscuit", "Player 2", "Player 3"]);
  expect(names(without(four, 1))).toEqual(["Player 1", "Player 2", "Player 3"]);
  expect(without(four, 2).at(-1)).toEqual({ name: "Player 2", face: "cat" });
  expect(names(withFriend([{ name: "Ada" }, BISCUIT], FACES))).toEqual(["Ada", "Biscuit", "Player 2"]);
});

test("a swapped bot stays in its team, under a name of its own", () => {
  const players = [{ name: "blaze" }, { ...BISCUIT, team: 0 }, { name: "Cy", team: 1 }];
  expect(teamsOf(withBot(players, 1, "reckless", "Blaze"))).toEqual([
    { name: "Red", players: ["blaze", "Blaze 2"] },
    { name: "Blue", players: ["Cy"] },
  ]);
});

test("the device's own player has a name only once one is typed", () => {
  expect(firstPerson([BISCUIT, { name: "Ada ", face: "owl" }])).toEqual({ name: "Ada", face: "owl" });
  expect(firstPerson(FIRST)).toEqual({ face: "fox" });
  expect(firstPerson([{ name: " " }])).toEqual({});
  expect(firstPerson([BISCUIT])).toEqual({});
});
