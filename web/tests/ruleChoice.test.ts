import { expect, test } from "vitest";
import type { Keys } from "../src/api/types";
import {
  afterSaving,
  chooseGame,
  chooseLength,
  choosePreset,
  chooseRules,
  chooseWild,
  everyKey,
  following,
  hasSameKeys,
  lengthsOf,
  type RuleChoice,
  returnTo,
  switchTeams,
  unsavedRules,
  wantsTeams,
} from "../src/screens/home/ruleChoice";
import {
  CHICAGO,
  CLASSIC,
  CUTTHROAT,
  FARKLE,
  GAMES,
  LUCKY,
  TAVERN,
  TEEN,
  TEN_TURNS,
  ZILCH_GAME,
} from "./gameMenu";

const OURS = { preset: "cutthroat", opening: 350, target: 3000 };
const chosen = (rules: Keys, name?: string): RuleChoice => ({ game: "zilch", rules, name, earlier: [] });
const SHORT = chosen({ preset: "classic", target: 5000 });
const targetOf = (choice: RuleChoice) => everyKey(choice, GAMES).target;
const reloaded = (choice: RuleChoice): RuleChoice => JSON.parse(JSON.stringify(choice));

test.each([3000, 5000])("a family's target of %i stays through every wild face", (target) => {
  let choice = chosen({ preset: "lucky-number", target });
  for (const face of [1, 2, 5, 6, 3]) {
    choice = reloaded(chooseWild(choice, face, GAMES));
    expect(everyKey(choice, GAMES)).toMatchObject({ wild: face, target });
  }
});

test("the usual lengths follow the wild face", () => {
  const long = chooseWild(chosen({ preset: "lucky-number" }), 5, GAMES);
  expect(targetOf(long)).toBe(10_000);
  expect(targetOf(chooseWild(long, 2, GAMES))).toBe(20_000);
  expect(targetOf(chooseWild(chooseLength(long, "Short", GAMES), 2, GAMES))).toBe(10_000);
  expect(targetOf(chooseWild(chosen({ preset: "classic", wild: 2 }), 5, GAMES))).toBe(10_000);
});

test("a preset keeps Short, Long, or a target of one's own", () => {
  expect(choosePreset(SHORT, CUTTHROAT, GAMES).rules).toEqual({ preset: "cutthroat", target: 5000 });
  expect(targetOf(choosePreset(SHORT, LUCKY, GAMES))).toBe(10_000);
  expect(choosePreset(chosen({ preset: "classic" }), TAVERN, GAMES).rules).toEqual({ preset: "tavern" });
  const throughTavern = choosePreset(chosen({ preset: "classic", target: 4000 }), TAVERN, GAMES);
  expect(targetOf(choosePreset(throughTavern, CLASSIC, GAMES))).toBe(4000);
});

test("a target of one's own stays on offer after a tap on Long", () => {
  const long = chooseLength(chosen(OURS), "Long", GAMES);
  expect(lengthsOf(long, GAMES)).toEqual({ Short: 5000, Long: 10_000, Yours: 3000 });
  expect(chooseLength(long, "Yours", GAMES).rules).toEqual(OURS);
});

test("each game comes back as it was left", () => {
  const farkle = chooseGame(chosen(OURS, "Gran’s"), FARKLE, GAMES);
  expect(farkle.rules).toEqual({ preset: "farkle", target: 3000 });
  expect(farkle.name).toBeUndefined();
  const chicago = chooseRules(chooseGame(farkle, CHICAGO, GAMES), { preset: "rotation" });
  const back = chooseGame(reloaded(chicago), ZILCH_GAME, GAMES);
  expect(back).toMatchObject({ game: "zilch", rules: OURS, name: "Gran’s" });
  expect(chooseGame(back, CHICAGO, GAMES).rules).toEqual({ preset: "rotation" });
  expect(returnTo(chicago, "zilch").rules).toEqual(farkle.rules);
});

test("Farkle's rules from a link leave Zilch's alone", () => {
  const linked = chooseRules(chosen(OURS), { preset: "farkle", opening: 0 });
  expect(chooseGame(linked, ZILCH_GAME, GAMES).rules).toEqual(OURS);
});

test("unsaved rules can be had back after a preset", () => {
  const plain = choosePreset(choosePreset(chosen(OURS), CUTTHROAT, GAMES), TAVERN, GAMES);
  expect(unsavedRules(plain, GAMES)?.rules).toEqual(OURS);
  expect(unsavedRules(chooseRules(plain, OURS), GAMES)).toBeUndefined();
});

test("what is remembered does not grow with use", () => {
  let choice = SHORT;
  for (let opening = 1; opening < 100; opening++)
    choice = choosePreset(chooseRules(choice, { preset: "classic", opening }), TAVERN, GAMES);
  expect(choice.earlier).toHaveLength(3);
});

test("a name stands for what was last saved under it, until it is deleted", () => {
  const edited = { ...OURS, opening: 400 };
  expect(afterSaving(chosen(OURS, "Gran’s"), "zilch", "Gran’s", edited).rules).toEqual(edited);
  expect(afterSaving(chosen(OURS, "Gran’s"), "zilch", "Dad’s", edited).rules).toEqual(OURS);
  const away = chooseGame(chosen(OURS, "Gran’s"), CHICAGO, GAMES);
  expect(returnTo(afterSaving(away, "zilch", "Gran’s", edited), "zilch").rules).toEqual(edited);
  expect(returnTo(afterSaving(away, "chicago", "Gran’s"), "zilch").name).toBe("Gran’s");
  expect(afterSaving(chosen(OURS, "Gran’s"), "zilch", "Gran’s")).toEqual(chosen(OURS));
});

test("Teen's teams go with Teen, by whichever way", () => {
  const teen = choosePreset(SHORT, TEEN, GAMES);
  expect(wantsTeams(teen, GAMES)).toBe(true);
  expect(wantsTeams(choosePreset(teen, CLASSIC, GAMES), GAMES)).toBe(false);
  expect(wantsTeams(chooseRules(teen, OURS), GAMES)).toBe(false);
  expect(wantsTeams(chooseGame(teen, FARKLE, GAMES), GAMES)).toBe(false);
  expect(wantsTeams(switchTeams(teen, false, GAMES), GAMES)).toBe(false);
});

test("teams that were switched on stay, in every game that has teams", () => {
  const teen = switchTeams(choosePreset(switchTeams(SHORT, true, GAMES), TEEN, GAMES), true, GAMES);
  expect(wantsTeams(choosePreset(teen, CUTTHROAT, GAMES), GAMES)).toBe(true);
  const chicago = chooseGame(teen, CHICAGO, GAMES);
  expect(wantsTeams(chicago, GAMES)).toBe(false);
  expect(wantsTeams(chooseGame(switchTeams(chicago, false, GAMES), FARKLE, GAMES), GAMES)).toBe(true);
});

test("a room's rules keep their name, and come back even if another device changed the game", () => {
  const ours = chosen(OURS, "Gran’s");
  const same = following(ours, { game: "zilch", rules: everyKey(ours, GAMES) }, GAMES);
  expect(same).toEqual(ours);
  const other = following(
    ours,
    { game: "chicago", rules: { preset: "classic", lives: 1, rotation: false } },
    GAMES,
  );
  expect(other.rules).toEqual({ preset: "classic", lives: 1 });
  expect(other.name).toBeUndefined();
  expect(chooseGame(other, ZILCH_GAME, GAMES)).toMatchObject({ rules: OURS, name: "Gran’s" });
});

test.each([3000, 5000, 10_000])("a game of rounds has no length, and hands on a target of %i", (target) => {
  const rounds = reloaded(choosePreset(chosen({ preset: "classic", target }), TEN_TURNS, GAMES));
  expect(rounds.rules).toEqual({ preset: "ten-turns" });
  expect(lengthsOf(rounds, GAMES)).toEqual({});
  expect(targetOf(choosePreset(rounds, CLASSIC, GAMES))).toBe(target);
});

test("lists are the same only if they are nested alike", () => {
  expect(hasSameKeys({ values: [[1, 2], 3] }, { values: [["1", "2"], "3"] })).toBe(true);
  expect(hasSameKeys({ values: [[1, 2], 3] }, { values: [1, [2, 3]] })).toBe(false);
});
