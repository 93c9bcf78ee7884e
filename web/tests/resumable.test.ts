import { expect, test } from "vitest";
import type { ListedGame } from "../src/api/types";
import { resumable, withOpenRoom } from "../src/screens/home/resumable";

test.each(["look_only", "damaged", "guests_import"])("a game that is %s is not offered", (flaw) => {
  const games = [{ id: "newer", [flaw]: true }, { id: "older" }] as unknown as ListedGame[];
  expect(resumable(games).map(({ id }) => id)).toEqual(["older"]);
});

const ROOM = { id: "room", room: true, room_goes_on: true, played_at: 5, seats: [] };

test.each([
  ["comes before an older game", { played_at: 1 }, {}, ["room", "other"]],
  ["comes after a newer one", { played_at: 9 }, {}, ["other", "room"]],
  ["gives way to its next game", { played_at: 9, room: true }, {}, ["other"]],
  ["goes with its evening", { played_at: 1 }, { room_goes_on: false }, ["other"]],
  ["is not for one who was removed", { played_at: 1 }, { seats: [{ mine: true, removed: true }] }, ["other"]],
])("a room between games %s", (_, other, room, expected) => {
  const offered = withOpenRoom(
    [{ id: "other", ...other } as ListedGame],
    [{ ...ROOM, ...room } as ListedGame],
  );
  expect(offered.map(({ id }) => id)).toEqual(expected);
});
