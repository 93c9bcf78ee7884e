import { useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import { type Refused, UNSURE } from "../../api/transport";
import { useFetched } from "../../api/useFetched";
import { Dialog } from "../../shared/Dialog";
import { Question } from "../../shared/Question";
import { Row } from "../../shared/Row";
import { shieldFromStrayTap } from "../../shared/shield";
import { complain, toast } from "../../shared/Toasts";
import { noteRenaming } from "../home/setupMemory";

interface Props {
  name: string;
  onChanged(): void;
  onClose(): void;
}

/** A new name for a player, or another player's, which merges the two. */
export function Rename({ name, onChanged, onClose }: Props) {
  const [typed, setTyped] = useState(name);
  const [problem, setProblem] = useState("");
  const [question, setQuestion] = useState<{ to: string; text: string }>();
  const others = useFetched(() => api.mergeable(name), name) ?? [];
  const isSending = useRef(false);

  async function send(to: string, sure = false) {
    if (isSending.current) return;
    isSending.current = true;
    try {
      await api.rename(name, to, sure);
      noteRenaming(name, to.trim());
      onChanged();
    } catch (error) {
      const { status, message } = error as Refused;
      setQuestion(status === UNSURE ? { to, text: message } : undefined);
      setProblem(status === UNSURE ? "" : message);
    }
    isSending.current = false;
  }

  return (
    <Dialog title={`Rename ${name}`} onClose={onClose}>
      <div class="rename">
        <form
          class="field-and-button"
          onSubmit={(event) => {
            event.preventDefault();
            send(typed);
          }}
        >
          <input
            class="field"
            aria-label="New name"
            value={typed}
            autocomplete="off"
            autocapitalize="words"
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <button type="submit" class="button primary">
            Rename
          </button>
        </form>
        <p class="problem" role="alert">
          {problem}
        </p>
        <p class="caveat">The figures and the league follow. Score sheets keep the old name.</p>
        {others.length > 0 && <h3>Or is this somebody who is here already?</h3>}
        <ul class="rows">
          {others.map((other) => (
            <Row key={other} title={`Merge into ${other}`} onClick={() => send(other)} />
          ))}
        </ul>
      </div>
      {question && (
        <Question
          title="Merge these two?"
          text={`${question.text} You can undo it under Players.`}
          no="Keep apart"
          yes="Merge"
          onYes={() => send(question.to, true)}
          onClose={() => setQuestion(undefined)}
        />
      )}
    </Dialog>
  );
}

export function NameChanges({ onChanged }: { onChanged(): void }) {
  const changes = useFetched(api.nameChanges, null) ?? [];
  if (!changes.length) return null;
  return (
    <div class="name-changes">
      <h3>Changed names</h3>
      <ul class="rows">
        {changes.map(({ id, name, to, merged }) => {
          const what = `${name} was ${merged ? "merged into" : "renamed"} ${to}`;
          const undone = () => {
            // After a merge, a seat of that name may be the other player's.
            if (!merged) noteRenaming(to, name);
            shieldFromStrayTap();
            toast(`Undone: ${what}.`);
            onChanged();
          };
          return (
            <li key={id} class="row">
              <span>{what}</span>
              <button
                type="button"
                class="pill"
                aria-label={`Undo: ${what}`}
                onClick={() => api.undoNameChange(id).then(undone, complain)}
              >
                Undo
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
