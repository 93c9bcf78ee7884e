import type { Portrait } from "./portraits";

const COLOURS = new Map([
  ["Red", "#ffa59c"],
  ["Blue", "#9fd0ff"],
  ["Green", "#b5eb94"],
  ["Gold", "#ffe27a"],
]);

export const TEAM_NAMES = [...COLOURS.keys()];

/** A member's portrait, in the colour that their team is named after, if any. */
export function inTeamColour(portrait: Portrait, side: string, players: readonly string[]): Portrait {
  const colour = players.includes(side) ? undefined : COLOURS.get(side);
  return colour ? { ...portrait, colour } : portrait;
}
