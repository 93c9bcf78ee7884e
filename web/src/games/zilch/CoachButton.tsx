import { useState } from "preact/hooks";
import type { Move, Signal } from "../../api/types";
import { Icon } from "../../shared/Icon";
import { useKeys } from "../../shared/useKeys";
import { CoachSays } from "./CoachSays";
import type { ZilchView } from "./types";

interface Props {
  view: ZilchView;
  player: string;
  play(moves: Move[]): void;
  signal(signal: Signal): void;
}

export function CoachButton({ view, player, play, signal }: Props) {
  const [askedAt, setAskedAt] = useState<number>();
  const close = () => setAskedAt(undefined);
  function ask() {
    // A saboteur's chance lasts only a moment.
    if (player !== view.turn) signal("hold");
    setAskedAt(view.seq);
  }
  function choose(moves: Move[]) {
    if (moves.length) play(moves);
    else signal("pass");
    close();
  }
  useKeys({ c: ask });
  return (
    <>
      <button type="button" class="pill" aria-keyshortcuts="c" onClick={ask}>
        <Icon name="bulb" />
        Coach
      </button>
      {askedAt === view.seq && <CoachSays view={view} player={player} onChoose={choose} onClose={close} />}
    </>
  );
}
