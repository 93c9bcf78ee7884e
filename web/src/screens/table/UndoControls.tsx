import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { TableView } from "../../api/types";
import type { Act } from "../../api/useTable";
import { GAMES } from "../../games";
import { Icon } from "../../shared/Icon";
import { Question } from "../../shared/Question";
import { ShieldedButton } from "../../shared/ShieldedButton";
import { SHIELD_MS } from "../../shared/shield";

interface Props {
  view: TableView;
  act: Act;
}

/** Undo and Redo, for the score sheet and the closing screen of a game with real dice. */
export function UndoControls({ view, act, justEnded }: Props & { justEnded?: boolean }) {
  const [isAsking, ask] = useState(false);
  const undo = () => act(() => api.undo(view.id, view.seq)).then(() => ask(false));
  // In a room any phone can undo, and it takes the result off everybody's screen.
  const reopens = view.over && (!justEnded || Boolean(view.code)) && !view.just_corrected;
  return (
    <>
      {view.can_correct && view.can_undo && (
        <ShieldedButton
          class="pill"
          meaning={view.seq}
          shieldMs={SHIELD_MS.handover}
          onPress={() => (reopens ? ask(true) : undo())}
        >
          <Icon name="undo" />
          {view.just_corrected ? "Undo the change" : "Undo"}
        </ShieldedButton>
      )}
      <RedoButton view={view} act={act} />
      {isAsking && (
        <Question
          title="Reopen this game?"
          text={`Its last ${GAMES[view.game].reports ? "report" : "turn"} is taken back, and it counts in nobody’s figures until it is finished again.`}
          no="Leave it"
          yes="Reopen"
          onYes={undo}
          onClose={() => ask(false)}
        />
      )}
    </>
  );
}

export function RedoButton({ view, act }: Props) {
  if (!view.can_redo) return null;
  return (
    <ShieldedButton
      class="pill"
      meaning={view.seq}
      shieldMs={SHIELD_MS.handover}
      onPress={() => act(() => api.redo(view.id, view.seq))}
    >
      Redo
    </ShieldedButton>
  );
}
