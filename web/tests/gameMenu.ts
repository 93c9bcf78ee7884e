import type { GameChoice, Keys, Preset } from "../src/api/types";

const ZILCH = { target: 10_000, wild: 0, steal: false, opening: 0 };

function preset(name: string, title: string, keys: Keys, more: Partial<Preset> = {}) {
  const blurb = `${title}’s blurb.`;
  return { name, title, blurb, keys: { preset: name, ...keys }, wild_targets: {}, ...more } as Preset;
}

function entry(game: string, title: string, presets: Preset[]) {
  const about = { idea: `${title}’s idea.`, takes_teams: game === "zilch" };
  return { game, title, preset: presets[0]?.name, presets, ...about } as GameChoice;
}

export const CLASSIC = preset("classic", "Classic", ZILCH);
export const CUTTHROAT = preset("cutthroat", "Cutthroat", { ...ZILCH, steal: true });
export const TAVERN = preset("tavern", "Tavern", { ...ZILCH, target: 4000 });
export const TEN_TURNS = preset("ten-turns", "Ten Turns", { ...ZILCH, target: 1_000_000, rounds: 10 });
export const TEEN = preset("teen", "Teen", ZILCH, { proposes_teams: true });
export const LUCKY = preset(
  "lucky-number",
  "Lucky Number",
  { ...ZILCH, wild: 3, target: 20_000 },
  { wild_targets: { 1: 10_000, 5: 10_000 } },
);

export const ZILCH_GAME = entry("zilch", "Zilch", [CLASSIC, CUTTHROAT, TAVERN, TEEN, LUCKY, TEN_TURNS]);
export const FARKLE = entry("zilch", "Farkle", [preset("farkle", "Farkle", { ...ZILCH, opening: 500 })]);
export const CHICAGO = entry("chicago", "Chicago", [
  preset("classic", "Classic", { lives: 3, rotation: false }),
  preset("rotation", "Rotation", { lives: 3, rotation: true }),
]);

/** A small game menu, in the shape of the server's. */
export const GAMES = [ZILCH_GAME, FARKLE, CHICAGO];
