import { Dialog } from "../../shared/Dialog";
import { Face, portraitOf } from "../../shared/Face";
import { Switch } from "../../shared/Switch";
import { TEAM_COLOURS, TEAM_NAMES } from "../../shared/teams";
import { switchTeams, wantsTeams } from "./ruleChoice";
import { inNextTeam, teamOf } from "./seating";
import type { HomeSetup } from "./useSetup";

export function Teams({ setup, onClose }: { setup: HomeSetup; onClose(): void }) {
  const { players, choice, games, hasTeams } = setup;
  return (
    <Dialog title="Teams" onClose={onClose}>
      <Switch
        title="Play in teams"
        detail={players.length > 2 ? "Tap a team’s name to move a player." : "Add a third player for teams."}
        on={wantsTeams(choice, games)}
        onChange={(on) => setup.change(switchTeams(choice, on, games))}
      />
      <ol class="players">
        {players.map((player, place) => (
          <li key={place}>
            <Face portrait={portraitOf(player.name, [player])} />
            <strong class="clipped">{player.name}</strong>
            {hasTeams && (
              <button
                type="button"
                class="pill team"
                style={{ background: TEAM_COLOURS[teamOf(player, place)] }}
                onClick={() => setup.change({ players: inNextTeam(players, place) })}
              >
                {TEAM_NAMES[teamOf(player, place)]}
                <span class="for-readers"> team: move {player.name}</span>
              </button>
            )}
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
