/** Choosing a game and its rules, as pure steps. No step loses a choice that it is not about. */

import type { GameChoice, Keys, Preset } from "../../api/types";
import { goalOf } from "../../shared/goal";

export type Length = "Short" | "Long" | "Yours";
export type Lengths = Partial<Record<Length, number>>;
/** The game menu, which has every preset. It is empty until it has been fetched. */
export type Games = readonly GameChoice[];

export interface GameRules {
  game: string;
  /** The preset, and the keys that differ from it. */
  rules: Keys;
  /** What the rules were saved as. */
  name?: string;
  /** Which length was meant, since two can have the same target. */
  length?: Length;
  /** The target that these people typed, which stays on offer. */
  ownTarget?: number;
}

export interface RuleChoice extends GameRules {
  /** What was chosen before, newest first. */
  earlier: GameRules[];
  /** Left out while the preset's proposal stands. */
  inTeams?: boolean;
}

export const gameOf = ({ game, rules }: GameRules, games: Games) =>
  games.find((one) => one.game === game && one.presets.some(({ name }) => name === rules.preset));

export const presetOf = (chosen: GameRules, games: Games) =>
  gameOf(chosen, games)?.presets.find(({ name }) => name === chosen.rules.preset);

export const everyKey = (chosen: GameRules, games: Games): Keys => ({
  ...presetOf(chosen, games)?.keys,
  ...chosen.rules,
});

/** Of Zilch. Six is what the first screen says until the menu has come. */
export const diceIn = (chosen: GameRules, games: Games) => Number(everyKey(chosen, games).dice ?? 6);

/** A number equals its digits, since a form holds what was typed. */
export const isSameValue = (one: unknown, other: unknown): boolean =>
  Array.isArray(one) && Array.isArray(other)
    ? one.length === other.length && one.every((part, place) => isSameValue(part, other[place]))
    : String(one) === String(other);

export const hasSameKeys = (one: Keys, other: Keys) =>
  Object.keys({ ...one, ...other }).every((key) => isSameValue(one[key], other[key]));

export const isSame = (one: GameRules, other: GameRules, games: Games) =>
  one.game === other.game && hasSameKeys(everyKey(one, games), everyKey(other, games));

/** The target and the wild face have controls of their own, so they do not count. */
export const hasOwnRules = (changes: Keys) =>
  Object.keys(changes).some((key) => !["preset", "target", "wild"].includes(key));

/** A line about the game that is true of these rules, if there is one. */
export function pitchOf(chosen: GameRules, games: Games) {
  const [game, preset] = [gameOf(chosen, games), presetOf(chosen, games)];
  if (hasOwnRules(chosen.rules)) return "With house rules.";
  return preset?.name === game?.preset ? game?.idea : preset?.blurb;
}

/** The targets on offer; none in a game that has no target. */
export function lengthsOf(chosen: GameRules, games: Games): Lengths {
  const [preset, keys] = [presetOf(chosen, games), everyKey(chosen, games)];
  const [{ target }, { wild }] = [goalOf(keys), keys];
  if (!preset || !target) return {};
  if (!goalOf(preset.keys).target) return { Yours: target };
  const long = preset.wild_targets[String(wild)] ?? Number(preset.keys.target);
  const own = target === long || target === long / 2 ? chosen.ownTarget : target;
  return { Short: long / 2, Long: long, ...(own && { Yours: own }) };
}

export const chooseLength = (choice: RuleChoice, length: Length, games: Games): RuleChoice =>
  atLength(choice, length, lengthsOf(choice, games).Yours, games);

export const chooseWild = (choice: RuleChoice, wild: number, games: Games): RuleChoice =>
  asLongAs(choice, { ...choice, rules: { ...choice.rules, wild } }, games);

export function choosePreset(choice: RuleChoice, preset: Preset, games: Games): RuleChoice {
  const plain = { game: choice.game, rules: { preset: preset.name } };
  const inTeams = preset.proposes_teams ? choice.inTeams || undefined : choice.inTeams;
  return { ...replacing(choice, asLongAs(choice, plain, games)), inTeams };
}

/** Rules from the editor, a link or the saved ones, which bring their own target. */
export const chooseRules = (choice: RuleChoice, rules: Keys, name?: string): RuleChoice =>
  replacing(choice, { ...choice, rules, name });

/** A game comes back as it was left. One that is new here is as long as its cousin was. */
export function chooseGame(choice: RuleChoice, wanted: GameChoice, games: Games): RuleChoice {
  const cousins = [choice, ...choice.earlier].filter(({ game }) => game === wanted.game);
  const known = cousins.find((one) => gameOf(one, games) === wanted);
  const plain = { game: wanted.game, rules: { preset: wanted.preset } };
  return replacing(choice, known ?? asLongAs(cousins[0] ?? plain, plain, games));
}

/** The newest rules of this game, whichever name it went by in the menu. */
export function returnTo(choice: RuleChoice, game: string): RuleChoice {
  if (choice.game === game) return choice;
  const known = choice.earlier.find((one) => one.game === game);
  return replacing(choice, known ?? { game, rules: { preset: "classic" } });
}

/** The choice as a room has it now, which another device may have changed. */
export function following(choice: RuleChoice, room: GameRules, games: Games): RuleChoice {
  const now = withoutDefaults(room, games);
  return isSame(choice, now, games) ? { ...choice, rules: now.rules } : replacing(choice, now);
}

/** After rules were saved under a name, or without `rules`, after that name was deleted. */
export function afterSaving(choice: RuleChoice, game: string, name: string, rules?: Keys): RuleChoice {
  function updated<Rules extends GameRules>(one: Rules): Rules {
    if (one.game !== game || one.name !== name) return one;
    return rules ? { ...one, rules } : { ...one, name: undefined };
  }
  return { ...updated(choice), earlier: choice.earlier.map(updated) };
}

/** The newest house rules that were replaced without having been saved. */
export function unsavedRules(choice: RuleChoice, games: Games) {
  const own = choice.earlier.find((one) => one.game === choice.game && hasOwnRules(one.rules) && !one.name);
  return own && !isSame(own, choice, games) ? own : undefined;
}

export const wantsTeams = (choice: RuleChoice, games: Games) =>
  gameOf(choice, games)?.takes_teams !== false && (choice.inTeams ?? proposesTeams(choice, games));

export function switchTeams(choice: RuleChoice, on: boolean, games: Games): RuleChoice {
  if (on === wantsTeams(choice, games)) return choice;
  return { ...choice, inTeams: on === proposesTeams(choice, games) ? undefined : on };
}

const proposesTeams = (chosen: GameRules, games: Games) => Boolean(presetOf(chosen, games)?.proposes_teams);

/** One earlier choice of each kind is kept, so that the list stays short. */
const kindOf = ({ game, rules, name }: GameRules) => [game, rules.preset, hasOwnRules(rules), !name].join();

function replacing(choice: RuleChoice, next: GameRules): RuleChoice {
  const bare = ({ game, rules, name, length, ownTarget }: GameRules) => ({
    game,
    rules,
    name,
    length,
    ownTarget,
  });
  const older = choice.earlier.filter((one) => kindOf(one) !== kindOf(choice));
  return { ...bare(next), earlier: [bare(choice), ...older], inTeams: choice.inTeams };
}

function asLongAs<Rules extends GameRules>(model: GameRules, chosen: Rules, games: Games): Rules {
  const [lengths, { target }] = [lengthsOf(model, games), everyKey(model, games)];
  const candidates = [model.length, "Short", "Long", "Yours"] as const;
  // A game of so many rounds has no length of its own, and hands on the one from before it.
  const [length, ownTarget] =
    lengths.Long || lengths.Yours
      ? [candidates.find((one) => one && lengths[one] === target), lengths.Yours]
      : [model.length, model.ownTarget];
  if (!length) return chosen;
  return lengthsOf(chosen, games).Long
    ? atLength(chosen, length, ownTarget, games)
    : { ...chosen, length, ownTarget };
}

function atLength<Rules extends GameRules>(
  chosen: Rules,
  length: Length,
  ownTarget: number | undefined,
  games: Games,
): Rules {
  const target = length === "Yours" ? ownTarget : lengthsOf(chosen, games)[length];
  return withoutDefaults({ ...chosen, rules: { ...chosen.rules, target }, length, ownTarget }, games);
}

function withoutDefaults<Rules extends GameRules>(chosen: Rules, games: Games): Rules {
  const usual = presetOf(chosen, games)?.keys ?? {};
  const changed = Object.entries(chosen.rules).filter(
    ([key, value]) => key === "preset" || !isSameValue(value, usual[key]),
  );
  return { ...chosen, rules: Object.fromEntries(changed) };
}
