import { api } from "../../api/client";
import type { Move } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { CoachOptions, type Option, Thinking } from "../../shared/CoachOptions";
import { Dialog } from "../../shared/Dialog";
import { complain } from "../../shared/Toasts";
import type { ZilchView } from "./types";

interface Props {
  view: ZilchView;
  player: string;
  /** No moves let a chance pass. */
  onChoose(moves: Move[]): void;
  onClose(): void;
}

/** A hint for one player. A tap on an option plays it. */
export function CoachSays({ view, player, onChoose, onClose }: Props) {
  const advice = useFetched(
    () => api.hint(view.id, player),
    view.seq,
    (error) => {
      complain(error);
      onClose();
    },
  );
  // A call rolls at once, as its label says and as it does from the Sniper button.
  const pick = ({ moves }: Option) =>
    onChoose(moves.at(-1)?.do === "call" ? [...moves, { by: player, do: "roll" }] : moves);
  // While others have their chance, the table takes neither a keep nor a roll.
  const pause = player === view.turn ? view.pause : null;
  return (
    <Dialog title="The coach says" onClose={onClose}>
      {advice ? (
        <CoachOptions advice={advice} zilch={view.words.zilch} onPick={pause ? undefined : pick} />
      ) : (
        <Thinking />
      )}
      {pause && <p class="caveat">Others may still {pause.do}, so none can be played yet.</p>}
    </Dialog>
  );
}
