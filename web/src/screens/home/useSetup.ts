import { api } from "../../api/client";
import type { Keys, Player, Preset, Schemas } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { useRemembered } from "../../shared/memory";
import { TEAM_NAMES } from "../../shared/teams";

export type SeatedPlayer = Player & { team?: number };

interface Setup {
  game?: string;
  players: SeatedPlayer[];
  /** The preset, and the keys that differ from it. */
  rules: Keys;
  /** What the rules were saved as. */
  name?: string;
  inTeams?: boolean;
  diceNames?: string[];
  coach?: boolean;
  realDice?: boolean;
}

const FIRST: Setup = {
  players: [
    { name: "Player 1", face: "fox" },
    { name: "Biscuit", bot: "rookie" },
  ],
  rules: { preset: "classic", target: 5000 },
};

export const teamOf = (player: SeatedPlayer, place: number) => player.team ?? place % 2;

export function useMenu(game: string) {
  const menu = useFetched(() => api.menu(game), game);
  return menu?.game === game ? menu : undefined;
}

/** What the first screen remembers from one game to the next. A page may be about `only` one game. */
export function useSetup(only?: string) {
  const [kept, keep] = useRemembered("setup", FIRST);
  const isOther = only && only !== (kept.game ?? "zilch");
  const setup: Setup = isOther
    ? { ...kept, game: only, rules: { preset: "classic" }, name: undefined }
    : kept;
  const { game = "zilch" } = setup;
  const menu = useMenu(game);
  const change = (changes: Partial<Setup>) => keep({ ...setup, ...changes });
  const lacks = (bot?: string | null) => bot && menu && !menu.bots.some((one) => one.bot === bot);
  const players = setup.players.map((player) =>
    lacks(player.bot) ? { ...player, bot: "cautious" } : player,
  );
  const hasTeams = Boolean(setup.inTeams && menu?.takes_teams !== false) && players.length > 2;
  const teams = TEAM_NAMES.map((name, team) => ({
    name,
    players: players
      .filter((player, place) => hasTeams && teamOf(player, place) === team)
      .map((player) => player.name),
  })).filter((team) => team.players.length);

  /** Children get the rookie in place of any other bot, or for company. */
  function forKids(): SeatedPlayer[] {
    const people = players.filter((player) => !player.bot);
    const rookie = menu?.bots.find((bot) => bot.bot === "rookie");
    const wantsBot = people.length < 2 || people.length < players.length;
    return rookie && wantsBot ? [...people, { name: rookie.name, bot: rookie.bot }] : people;
  }

  function choosePreset(preset: Preset) {
    change({
      rules: { preset: preset.name },
      name: undefined,
      inTeams: preset.proposes_teams,
      players: preset.name === "kids" ? forKids() : players,
    });
  }

  const request: Schemas["NewGame"] = {
    game,
    rules: setup.rules,
    players: players.map(({ name, bot, face }) => ({ name, bot, face })),
    teams,
    coach: setup.coach && menu?.has_coach !== false,
    real_dice: setup.realDice && menu?.takes_real_dice !== false,
    dice_names: setup.diceNames ?? [],
  };
  const chooseGame = (chosen: string, preset: string) =>
    change({ game: chosen, rules: { preset }, name: undefined });
  return {
    ...setup,
    game,
    menu,
    players,
    chooseGame,
    hasTeams,
    sides: teams.length || players.length,
    change,
    choosePreset,
    request,
  };
}
