import { useEffect } from "preact/hooks";
import { api } from "../../api/client";
import type { TableView } from "../../api/types";
import { type Act, useTable } from "../../api/useTable";
import { GAMES } from "../../games";
import { isUp } from "../../shared/isUp";
import { Notice } from "../../shared/Notice";
import { go, useTitle } from "../../shared/navigation";
import { useAwake } from "../../shared/useAwake";
import { useHold } from "../../shared/useHold";
import { Lobby } from "../room/Lobby";
import { Reactions } from "../room/Reactions";
import { Sideline } from "../room/Sideline";
import { useRoomAlerts } from "../room/useRoomAlerts";
import { Closing } from "./Closing";
import { TableFrame } from "./TableFrame";
import { useRealDice } from "./useRealDice";
import { useStaging } from "./useStaging";

const LOOK_ONLY = "This game came from a file without its seed, so it can only be looked at.";

const goToGame = (id: string) => go(`/game/${id}`, { replace: true });

interface Props {
  id: string;
  onNext?(id: string): void;
  onGone?(): void;
}

export function TableScreen({ id, onNext = goToGame, onGone }: Props) {
  const { view, connected, refusal, busy, act } = useTable(id);
  useAwake(Boolean(view && !refusal && (view.code || !view.over)));
  // A device follows its table to the next game, unless it came to look at this one.
  useEffect(() => {
    if (view?.next && location.search !== "?past") onNext(view.next);
  }, [view?.next]);

  useEffect(() => {
    if (refusal) onGone?.();
  }, [refusal]);

  if (refusal) return <Notice text={refusal} />;
  return (
    <>
      {view &&
        ("lobby" in view ? <Lobby view={view} act={act} /> : <Table newest={view} busy={busy} act={act} />)}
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
  const { id } = view;
  const { Screen, isThrow, undoesTwo, lingerMs } = GAMES[view.game];
  const showsLastDice = useHold(view.over, lingerMs);
  const whoseTurn = view.code && isUp(view) ? "● Your turn!" : `${view.turn}’s turn`;
  useTitle(view.turn ? `${whoseTurn} · ${view.title}` : view.title);
  useRoomAlerts(view);
  const realDice = useRealDice(newest, act);

  async function undo() {
    const undone = await api.undo(id, view.seq);
    return undoesTwo?.(view) && undone.can_undo ? api.undo(id, undone.seq) : undone;
  }

  function sideline() {
    if (view.look_only) return <p class="look-only">{LOOK_ONLY}</p>;
    return view.code && !isUp(view) ? <Sideline view={view} act={act} /> : undefined;
  }

  if (view.over && !showsLastDice)
    return <Closing view={view} act={act} justEnded={since < view.moves_played} />;
  return (
    <TableFrame view={view} act={act}>
      <Screen
        view={view}
        incoming={incoming}
        since={since}
        ready={!busy && !incoming && view.seq === newest.seq}
        play={
          view.real_dice
            ? realDice.play
            : (moves) => act(() => api.play(view, moves, { hasThrow: moves.some(isThrow) }))
        }
        undo={() => act(undo)}
        skip={() => act(() => api.skip(id))}
        signal={(signal) => act(() => api.signal(id, signal), "aside")}
        sideline={sideline()}
      />
      <Reactions view={newest} />
      {realDice.dialog}
    </TableFrame>
  );
}
