import { expect, test } from "vitest";
import type { TableView } from "../src/api/types";
import { prompt, spoken } from "../src/games/zilch/aloud";
import { announcement } from "../src/screens/voice/announcement";

type Told = [move: number, kind: string, text: string];

const NO_KEEP = { label: "", gains: 0, stake: 0, need: "" };
const FOURS = { label: "three 4s", gains: 0, stake: 400, need: "" };
const OPEN = { roll: { status: "open" }, choices: [FOURS] };

/** A table of Ada, Bo and the bot Rex after these moves, all of them Ada's. */
function after(moves: number, told: Told[] = [], fields: object = {}) {
  return {
    seq: moves,
    moves_played: moves,
    round: 1,
    turn: "Ada",
    correction_count: 0,
    seats: [{ name: "Ada" }, { name: "Bo" }, { name: "Rex", bot: "rookie" }],
    sides: [{ players: ["Ada"], score: 1400 }],
    choices: [NO_KEEP],
    news: told.map(([move, kind, text]) => ({ move, kind, by: "Ada", text })),
    ...fields,
  } as unknown as TableView;
}

const heard = (before: TableView, view: TableView) =>
  announcement(before, view, { prompt, spoken })
    .map((line) => line.text)
    .join(" ");

const ROLL: Told = [1, "roll", "Ada rolled 4-4-4-2-3-6."];
const KEEP: Told = [2, "keep", "Ada kept three 4s for 400."];
const BANK: Told = [3, "bank", "Ada banked 400."];
const rolled = after(1, [ROLL], OPEN);
const banked = after(3, [ROLL, KEEP, BANK], { turn: "Bo" });

test("a roll is called by what scores in it, and what is still needed", () => {
  expect(heard(after(0), rolled)).toBe("Three 4s. Stake 400.");
  const choices = [{ ...FOURS, gains: 300, need: "100 more to open" }];
  expect(heard(after(0), after(1, [ROLL], { ...OPEN, choices }))).toBe(
    "Three 4s. Steal 300. Stake 400. 100 more to open.",
  );
});

test("a bank is followed by the total and the next player, and the keep before it is left out", () => {
  expect(heard(rolled, banked)).toBe("Ada banked 400. Total 1,400. Bo, your roll.");
});

test("a steal is told even though a later move came with it", () => {
  const view = after(3, [KEEP, [2, "steal", "Ada stole 300 from Bo!"], BANK], { turn: "Rex" });
  expect(heard(rolled, view)).toBe("Ada stole 300 from Bo! Ada banked 400. Total 1,400. Rex’s turn.");
});

test("a bot's roll waits for its keep", () => {
  const open = after(1, [ROLL], { ...OPEN, turn: "Rex" });
  expect(heard(after(0, [], { turn: "Rex" }), open)).toBe("");
  const kept = after(2, [ROLL, [2, "keep", "Rex kept a 1 for 100."]], {
    turn: "Rex",
    roll: { status: "kept" },
  });
  expect(heard(open, kept)).toBe("Rex kept a 1 for 100.");
});

test("somebody who plays alone is told to roll again", () => {
  const view = after(1, [ROLL, [1, "zilch", "Ada zilched."]], { round: 2, roll: { status: "zilch" } });
  expect(heard(after(0), view)).toBe("Ada zilched. Ada, your roll.");
});

test("the winner is the last word", () => {
  const view = after(3, [BANK, [3, "win", "Ada won with 1,400!"]], { over: true, turn: null, choices: [] });
  expect(heard(rolled, view)).toBe("Ada banked 400. Ada won with 1,400!");
  expect(heard(rolled, after(1, [ROLL], { abandoned: true }))).toBe("Game abandoned.");
});

test("a chance to step in is offered once", () => {
  const paused = after(1, [ROLL], { ...OPEN, pause: { do: "sabotage" } });
  expect(heard(after(0), paused)).toBe("Three 4s. Stake 400. Sabotage?");
  expect(heard(paused, paused)).toBe("");
  expect(heard(paused, rolled)).toBe("");
});

test("after a gap only the newest move is told", () => {
  const view = after(9, [BANK, [6, "zilch", "Bo zilched."], [9, "zilch", "Rex zilched."]]);
  expect(heard(rolled, view)).toBe("Rex zilched. Ada, your roll.");
});

test("an undo or a correction repeats no news", () => {
  expect(heard(banked, after(1, [ROLL], { ...OPEN, seq: 4 }))).toBe("Taken back. Three 4s. Stake 400.");
  const corrections = [{ text: "Round 1 is now 500." }];
  const corrected = after(3, [BANK], { turn: "Bo", seq: 4, correction_count: 1, corrections });
  expect(heard(banked, corrected)).toBe("Round 1 is now 500. Bo, your roll.");
});
