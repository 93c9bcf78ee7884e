import type { Portrait } from "./portraits";

export const TEAM_NAMES = ["Red", "Blue", "Green", "Gold"];
export const TEAM_COLOURS = ["#ffa59c", "#9fd4ff", "#b5e6a0", "#ffe27a"];

/** By name, since the teams move round with every game. */
export const colourOfTeam = (name: string) => TEAM_COLOURS[TEAM_NAMES.indexOf(name)];

/** A member's portrait, in the colour that their team is named after, if any. */
export function inTeamColour(portrait: Portrait, side: string, players: readonly string[]): Portrait {
  const colour = players.includes(side) ? undefined : colourOfTeam(side);
  return colour ? { ...portrait, colour } : portrait;
}
