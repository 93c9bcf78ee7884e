import { useState } from "preact/hooks";
import { type Refused, UNSURE } from "../../api/transport";
import type { TableView } from "../../api/types";
import type { Act } from "../../api/useTable";
import { Question } from "../../shared/Question";
import { Notes } from "../../shared/ScoringCard";

type Attempt = (sure: boolean) => Promise<TableView>;

/** For a request that the table may query. Its question is shown, and a yes sends the request again. */
export function useAsking(view: TableView, act: Act, yes = "It is right") {
  const [doubt, setDoubt] = useState<{ refused: Refused; attempt: Attempt }>();
  const send = (attempt: Attempt) =>
    act(() =>
      attempt(false).catch((refused: Refused) => {
        if (refused.status !== UNSURE) throw refused;
        setDoubt({ refused, attempt });
        return view;
      }),
    );
  const close = () => setDoubt(undefined);
  const dropped = doubt?.refused.dropped ?? [];
  const question = doubt && (
    <Question
      title="Are you sure?"
      text={doubt.refused.message}
      no="Go back"
      yes={dropped.length ? "Drop them" : yes}
      onYes={() => act(() => doubt.attempt(true)).then(close)}
      onClose={close}
    >
      <Notes notes={dropped} />
    </Question>
  );
  return { send, question };
}
