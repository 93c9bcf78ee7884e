import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { play } from "../../shared/sound";
import { complain } from "../../shared/Toasts";
import { startingWith } from "../home/seating";
import type { HomeSetup } from "../home/useSetup";
import { AllAges } from "./AllAges";
import type { Help } from "./help";
import type { Rounds } from "./RollOff";

/** For the players of the first screen, who have no table yet. */
export function AllAgesAtHome({ setup, onClose }: { setup: HomeSetup; onClose(): void }) {
  const { players, menu, rules, change } = setup;
  const [rolled, setRolled] = useState<Rounds>([]);
  const help = async (place: number, given: Help) =>
    change({ players: players.map((one, at) => (at === place ? { ...one, ...given } : one)) });

  async function roll() {
    const { first, rounds } = await api.rollOff(players.map(({ name }) => name));
    play("throw");
    change({ players: startingWith(players, first) });
    setRolled(rounds);
  }

  return (
    <AllAges
      onClose={onClose}
      seats={players}
      menu={menu}
      rules={rules}
      rolled={rolled}
      onHelp={help}
      onRoll={() => roll().catch(complain)}
    />
  );
}
