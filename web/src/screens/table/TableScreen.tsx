import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import { isThrow } from "../../api/isThrow";
import type { TableView } from "../../api/types";
import { type Act, useTable } from "../../api/useTable";
import { GAMES } from "../../games";
import { isUp } from "../../shared/isUp";
import { Notice } from "../../shared/Notice";
import { go, useTitle } from "../../shared/navigation";
import { complain } from "../../shared/Toasts";
import { useAwake } from "../../shared/useAwake";
import { useHold } from "../../shared/useHold";
import { Review } from "../coach/Review";
import { Night } from "../evening/Night";
import { Lobby } from "../room/Lobby";
import { Reactions } from "../room/Reactions";
import { Sideline } from "../room/Sideline";
import { useRoomAlerts } from "../room/useRoomAlerts";
import { useTutor } from "../teacher/useTutor";
import { FirstTap } from "../voice/FirstTap";
import { useAnnouncer } from "../voice/useAnnouncer";
import { useChampionAloud } from "../voice/useChampionAloud";
import { CallButtons } from "../waiting/CallButtons";
import { OwnCalls } from "../waiting/OwnCalls";
import { Closing } from "./Closing";
import { TableFrame } from "./TableFrame";
import { useRealDice } from "./useRealDice";
import { closeReview, useReviewing } from "./useReviewing";
import { useStaging } from "./useStaging";

const LOOK_ONLY = "This game came from a file without its seed, so it can only be looked at.";
const HANDED_ON = "This game has moved to another device. You can watch it here.";

const goToGame = (id: string) => go(`/game/${id}`, { replace: true });

interface Props {
  id: string;
  onNext?(id: string): void;
  onGone?(): void;
}

export function TableScreen({ id, onNext = goToGame, onGone }: Props) {
  const { view, connected, refusal, busy, act } = useTable(id);
  useAwake(Boolean(view && !refusal && (view.code || !view.over)));
  // A device follows its table to the podium and the next game, unless it came to look at this one.
  const isLookingBack = new URLSearchParams(location.search).has("past");
  useChampionAloud(view);
  useEffect(() => {
    if (!view?.next || isLookingBack) return;
    closeReview();
    onNext(view.next);
  }, [view?.next]);

  useEffect(() => {
    if (refusal) onGone?.();
  }, [refusal]);

  if (refusal) return <Notice text={refusal} />;
  const showsPodium = view?.night && !isLookingBack;
  return (
    <>
      {view && showsPodium && <Night view={view} act={act} />}
      {view &&
        !showsPodium &&
        ("lobby" in view ? <Lobby view={view} act={act} /> : <Table newest={view} busy={busy} act={act} />)}
      <FirstTap />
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
  const { Screen, lingerMs, reports, thrownAt } = GAMES[view.game];
  // A total or a report leaves no dice to look at.
  const showsLastDice = useHold(view.over, lingerMs) && !(view.real_dice && (reports || !thrownAt(view)));
  const [isReading, setReading] = useState(false);
  // The closing screen waits for a reader, unless it is the answer to their correction.
  const staysAtTable = showsLastDice || (isReading && !view.just_corrected);
  const whoseTurn = view.code && isUp(view) ? "● Your turn!" : `${view.turn}’s turn`;
  useTitle(view.turn && !(view.real_dice && reports) ? `${whoseTurn} · ${view.title}` : view.title);
  useRoomAlerts(view);
  useAnnouncer(view);
  usePauseOnLeaving(newest);
  const isReviewing = useReviewing();
  const realDice = useRealDice(newest, act);
  const tutor = useTutor(view, {
    play: view.real_dice
      ? realDice.play
      : (moves) => act(() => api.play(view, moves, { hasThrow: moves.some((move) => isThrow(view, move)) })),
    signal: (signal) => act(() => api.signal(id, signal), "aside"),
  });

  function sideline() {
    if (view.look_only) return <p class="look-only">{LOOK_ONLY}</p>;
    if (!view.code && !view.is_host) return <p class="look-only">{HANDED_ON}</p>;
    return view.code && !isUp(view) ? <Sideline view={view} act={act} /> : undefined;
  }

  if (view.over && isReviewing) return <Review id={id} />;
  if (view.abandoned || (view.over && !staysAtTable))
    return <Closing view={view} act={act} justEnded={since < view.moves_played} />;
  return (
    <TableFrame view={view} act={act} onReading={setReading}>
      <Screen
        view={view}
        incoming={incoming}
        since={since}
        ready={!busy && !tutor.isLooking && !incoming && view.seq === newest.seq}
        play={tutor.play}
        undo={() => act(() => api.undo(id, view.seq))}
        skip={() => act(() => api.skip(id))}
        signal={tutor.signal}
        sideline={sideline()}
        calls={<CallButtons view={view} act={act} />}
      />
      <Reactions view={newest} />
      <OwnCalls view={view} />
      {realDice.dialog}
      {tutor.dialog}
    </TableFrame>
  );
}

/** The clock of a game on one device must not run on while nobody can see it. */
function usePauseOnLeaving(view: TableView) {
  const hasClock = useRef(false);
  hasClock.current = Boolean(view.clock) && view.is_host && !view.code;
  useEffect(
    () => () => {
      if (hasClock.current) api.signal(view.id, "pause").catch(complain);
    },
    [],
  );
}
