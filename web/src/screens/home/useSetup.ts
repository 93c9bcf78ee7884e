import { api } from "../../api/client";
import type { Preset, Schemas } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { useRemembered } from "../../shared/memory";
import { choosePreset, type Games, presetOf, type RuleChoice, returnTo, wantsTeams } from "./ruleChoice";
import { firstPerson, forKids, headStartsOf, teamsOf } from "./seating";
import { changeSetup, recallSetup } from "./setupMemory";

type TeamCount = Schemas["MakeTeams"]["count"];

export function useMenu(game: string) {
  const menu = useFetched(() => api.menu(game), game);
  return menu?.game === game ? menu : undefined;
}

export const useGames = (): Games => useFetched(api.choices, null) ?? [];

export type HomeSetup = ReturnType<typeof useSetup>;

/** What the first screen remembers from one game to the next. A page may be about `only` one game. */
export function useSetup(only?: string, { takesBots = true } = {}) {
  // Draws again whenever the set-up changes.
  useRemembered("setup", null);
  const setup = recallSetup();
  const choice: RuleChoice = returnTo(setup, only ?? setup.game);
  const { game, rules } = choice;
  const menu = useMenu(game);
  const games = useGames();
  const lacks = (bot?: string | null) => bot && menu && !menu.bots.some((one) => one.bot === bot);
  const players = setup.players
    .filter((player) => takesBots || !player.bot)
    .map((player) => (lacks(player.bot) ? { ...player, bot: "cautious" } : player));
  const hasTeams = wantsTeams(choice, games) && players.length > 2;
  const teams = hasTeams ? teamsOf(players) : [];

  const request: Schemas["NewGame"] = {
    game,
    rules,
    players: players.map(({ name, bot, face, kids_help }) => ({ name, bot, face, kids_help })),
    teams,
    head_start: menu?.takes_head_start === false ? {} : headStartsOf(players, teams),
    coach: setup.coach && menu?.has_coach !== false,
    dice_names: setup.diceNames ?? [],
  };
  // The others join from their own phones. A screen on which nobody has typed a name is the TV.
  const { name, face } = firstPerson(players);
  const showsTeams = hasTeams || (wantsTeams(choice, games) && presetOf(choice, games)?.proposes_teams);
  const room = {
    request: { ...request, room: true, players: name ? [{ name, face }] : [], teams: [], head_start: {} },
    teams: (showsTeams ? Math.max(2, teams.length) : 0) as TeamCount,
  };

  return {
    ...setup,
    ...choice,
    choice,
    games,
    menu,
    players,
    takesBots,
    hasTeams,
    sides: teams.length || players.length,
    change: changeSetup,
    changeRules: changeSetup,
    choosePreset: (preset: Preset) =>
      changeSetup({
        ...choosePreset(choice, preset, games),
        players: preset.name === "kids" ? forKids(players, menu?.bots ?? []) : setup.players,
      }),
    request,
    room,
  };
}
