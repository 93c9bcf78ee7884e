import type { AnyView, LobbyChange, LobbyView } from "../../api/types";
import { useRemembered } from "../../shared/memory";
import { choosePreset, following, type RuleChoice, switchTeams, wantsTeams } from "../home/ruleChoice";
import type { RulesSetup } from "../home/rulesSetup";
import { recallRoom, rememberRoom } from "../home/setupMemory";
import { useGames } from "../home/useSetup";

/** The room holds the rules in force. This device adds their name, and those of the room's other games. */
export function useRoomSetup(
  view: LobbyView,
  change: (body: LobbyChange) => Promise<AnyView | undefined>,
): RulesSetup | undefined {
  // Draws again whenever the set-up changes.
  useRemembered("room setups", null);
  const games = useGames();
  if (!games.length) return undefined;
  const code = view.code ?? "";
  const inForce = following(recallRoom(code), { game: view.game, rules: view.rules }, games);
  const choice = switchTeams(inForce, view.teams.length > 0, games);

  async function changeRules(next: RuleChoice) {
    // Kept before the request, in case it takes effect and its answer is lost.
    rememberRoom(code, choice);
    const answer = await change({ do: "rules", game: next.game, rules: next.rules });
    if (!(answer && "lobby" in answer)) return;
    rememberRoom(code, next);
    const inTeams = wantsTeams(next, games);
    if (inTeams !== answer.teams.length > 0) await change({ do: "teams", count: inTeams ? 2 : 0 });
  }

  return {
    choice,
    games,
    sides: view.teams.length || Math.max(2, view.seats.length),
    changeRules,
    choosePreset: (preset) => changeRules(choosePreset(choice, preset, games)),
  };
}
