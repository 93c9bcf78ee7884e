import type { Keys, Menu, Player, Preset, Schemas } from "../../api/types";
import { useRemembered } from "../../shared/memory";

export const GAME = "zilch";
export const TEAM_NAMES = ["Red", "Blue", "Green", "Gold"];

export type SeatedPlayer = Player & { team?: number };

interface Setup {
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

/** What the first screen remembers from one game to the next. */
export function useSetup(menu?: Menu) {
  const [setup, keep] = useRemembered("setup", FIRST);
  const change = (changes: Partial<Setup>) => keep({ ...setup, ...changes });
  const { players } = setup;
  const hasTeams = Boolean(setup.inTeams) && players.length > 2;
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
    game: GAME,
    rules: setup.rules,
    players: players.map(({ name, bot, face }) => ({ name, bot, face })),
    teams,
    coach: setup.coach,
    real_dice: setup.realDice,
    dice_names: setup.diceNames ?? [],
  };
  return { ...setup, hasTeams, sides: teams.length || players.length, change, choosePreset, request };
}
