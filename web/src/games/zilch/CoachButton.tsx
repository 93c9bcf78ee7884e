import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Move } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { CoachOptions, movesOf, type Option, Thinking } from "../../shared/CoachOptions";
import { Dialog } from "../../shared/Dialog";
import { Icon } from "../../shared/Icon";
import { complain } from "../../shared/Toasts";
import { useKeys } from "../../shared/useKeys";
import type { ZilchView } from "./types";

interface Props {
  view: ZilchView;
  play(moves: Move[]): void;
}

export function CoachButton({ view, play }: Props) {
  const [askedAt, setAskedAt] = useState<number>();
  const ask = () => setAskedAt(view.seq);
  useKeys({ c: ask });
  return (
    <>
      <button type="button" class="pill" aria-keyshortcuts="c" onClick={ask}>
        <Icon name="bulb" />
        Coach
      </button>
      {askedAt === view.seq && <Hint view={view} play={play} onClose={() => setAskedAt(undefined)} />}
    </>
  );
}

function Hint({ view, play, onClose }: Props & { onClose(): void }) {
  const advice = useFetched(
    () => api.hint(view.id),
    view.seq,
    (error) => {
      complain(error);
      onClose();
    },
  );
  function pick(option: Option) {
    play(movesOf(option, view.turn ?? ""));
    onClose();
  }
  // While others have their chance, the table takes neither a keep nor a roll.
  const onPick = view.pause ? undefined : pick;
  return (
    <Dialog title="The coach says" onClose={onClose}>
      {advice ? <CoachOptions advice={advice} zilch={view.words.zilch} onPick={onPick} /> : <Thinking />}
      {view.pause && <p class="caveat">Others may still {view.pause.do}, so none can be played yet.</p>}
    </Dialog>
  );
}
