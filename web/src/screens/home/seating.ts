/** Who is playing, on the first screen, as pure steps. */

import type { Menu, Player } from "../../api/types";
import { isPlaceholder } from "../../shared/format";
import { TEAM_NAMES } from "../../shared/teams";
import type { Help } from "../all-ages/help";

export type SeatedPlayer = Player & Help & { team?: number };

const isUnnamed = ({ name, bot }: Player) => !bot && isPlaceholder(name);

export const teamOf = (player: SeatedPlayer, place: number) => player.team ?? place % 2;

/** In the order of their first players. */
export const teamsOf = (players: SeatedPlayer[]) =>
  [...new Set(players.map(teamOf))].map((team) => ({
    name: TEAM_NAMES[team] ?? "",
    players: players.filter((player, place) => teamOf(player, place) === team).map((player) => player.name),
  }));

/** By side. A team has the biggest of its players'. */
export function headStartsOf(players: SeatedPlayer[], teams: ReturnType<typeof teamsOf>) {
  const ahead = players
    .filter((one) => one.head_start)
    .sort((one, other) => (one.head_start ?? 0) - (other.head_start ?? 0));
  const sideOf = (name: string) => teams.find((team) => team.players.includes(name))?.name ?? name;
  return Object.fromEntries(ahead.map((one) => [sideOf(one.name), one.head_start ?? 0]));
}

/** The same order round the table, and the same teams. */
export function startingWith(players: SeatedPlayer[], first: number): SeatedPlayer[] {
  const inTeams = players.map((one, place) => ({ ...one, team: teamOf(one, place) }));
  return [...inTeams.slice(first), ...inTeams.slice(0, first)];
}

/** Each team can have two players, and after the last team comes the first. */
export function inNextTeam(players: SeatedPlayer[], place: number): SeatedPlayer[] {
  const count = Math.min(TEAM_NAMES.length, Math.max(2, Math.floor(players.length / 2)));
  return players.map((one, at) => (at === place ? { ...one, team: (teamOf(one, at) + 1) % count } : one));
}

/** Whoever this device belongs to, as far as they have said. */
export function firstPerson(players: SeatedPlayer[]): { name?: string; face?: string } {
  const person = players.find((player) => !player.bot);
  if (!person) return {};
  return { name: (!isUnnamed(person) && person.name.trim()) || undefined, face: person.face ?? undefined };
}

export function withFriend(players: SeatedPlayer[], faces: string[]) {
  const face = faces.find((one) => !players.some((player) => player.face === one));
  return numbered([...players, { name: "Player 0", face }]);
}

export const without = (players: SeatedPlayer[], place: number) =>
  numbered(players.filter((_, other) => other !== place));

/** A bot in this place, or in a new one at the end. */
export function withBot(players: SeatedPlayer[], place: number, bot: string, wanted: string): SeatedPlayer[] {
  const taken = players.filter((_, other) => other !== place).map(({ name }) => name.toLowerCase());
  let name = wanted;
  for (let count = 2; taken.includes(name.toLowerCase()); count++) name = `${wanted} ${count}`;
  return [...players.slice(0, place), { name, bot, team: players[place]?.team }, ...players.slice(place + 1)];
}

/** Whoever had this face gets the other one, so that no two look alike. */
export const withFace = (players: SeatedPlayer[], place: number, face: string): SeatedPlayer[] =>
  players.map((one, at) =>
    at === place ? { ...one, face } : one.face === face ? { ...one, face: players[place]?.face } : one,
  );

/** A saved person in this place, or else in the first that has no name, or else in a new one. */
export function withPerson(players: SeatedPlayer[], { name, face }: Player, place?: number) {
  const unnamed = players.findIndex((one) => isUnnamed(one) || !one.name.trim());
  const at = place ?? (unnamed < 0 ? players.length : unnamed);
  // Help that was given to somebody else does not come with their seat.
  const before = players[at];
  const seat = before && isUnnamed(before) ? before : { face: before?.face, team: before?.team };
  const named = [...players.slice(0, at), { ...seat, name }, ...players.slice(at + 1)];
  return numbered(face ? withFace(named, at, face) : named);
}

/** Children get the rookie in place of any other bot, or for company. */
export function forKids(players: SeatedPlayer[], bots: Menu["bots"]): SeatedPlayer[] {
  const people = players.filter((player) => !player.bot);
  const rookie = bots.find(({ bot }) => bot === "rookie");
  const wantsBot = people.length < 2 || people.length < players.length;
  return rookie && wantsBot ? withBot(people, people.length, rookie.bot, rookie.name) : people;
}

/** People who have typed no name are counted off. Bots have names, so they do not count. */
function numbered(players: SeatedPlayer[]): SeatedPlayer[] {
  const people = players.filter((player) => !player.bot);
  return players.map((one) => (isUnnamed(one) ? { ...one, name: `Player ${people.indexOf(one) + 1}` } : one));
}
