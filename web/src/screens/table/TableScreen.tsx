import { useEffect, useMemo } from "preact/hooks";
import { api } from "../../api/client";
import type { TableView } from "../../api/types";
import { type Act, useTable } from "../../api/useTable";
import { GAMES } from "../../games";
import { go, useTitle } from "../../shared/navigation";
import { useHold } from "../../shared/useHold";
import { Closing } from "./Closing";
import { TableFrame } from "./TableFrame";
import { useStaging } from "./useStaging";

const LAST_DICE_MS = 1800;

export function TableScreen({ id }: { id: string }) {
  const { view, connected, refusal, busy, act } = useTable(id);
  if (refusal) {
    return (
      <main class="notice">
        <h1>No dice</h1>
        <p>{refusal}</p>
        <button type="button" class="button primary" onClick={() => go("/")}>
          Start a game
        </button>
      </main>
    );
  }
  return (
    <>
      {view && <Table newest={view} busy={busy} act={act} />}
      {!connected && (
        <p class="offline" role="alert">
          Reconnecting… Your game is saved.
        </p>
      )}
    </>
  );
}

function Table({ newest, busy, act }: { newest: TableView; busy: boolean; act: Act }) {
  const { view, incoming, since } = useStaging(newest);
  const showsLastDice = useHold(view.over, LAST_DICE_MS);
  const { id } = view;
  const { Screen } = GAMES[view.game];
  useTitle(view.turn ? `${view.turn}’s turn · ${view.title}` : view.title);

  const hadNext = useMemo(() => view.next, []);
  useEffect(() => {
    if (view.next && !hadNext) go(`/game/${view.next}`, { replace: true });
  }, [view.next]);

  /** One tap kept and banked, so one tap takes back both. */
  async function undo() {
    const undone = await api.undo(id, view.seq);
    const wasBank = view.news.some((news) => news.move === view.moves_played && news.kind === "bank");
    return wasBank && undone.can_undo ? api.undo(id, undone.seq) : undone;
  }

  if (view.over && !showsLastDice)
    return <Closing view={view} act={act} justEnded={since < view.moves_played} />;
  return (
    <TableFrame view={view} act={act}>
      <Screen
        view={view}
        incoming={incoming}
        since={since}
        ready={!busy && view === newest}
        play={(moves) => act(() => api.play(id, view.seq, moves))}
        undo={() => act(undo)}
        skip={() => act(() => api.skip(id))}
        signal={(signal) => act(() => api.signal(id, signal))}
      />
    </TableFrame>
  );
}
