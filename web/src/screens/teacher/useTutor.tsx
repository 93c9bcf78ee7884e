import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Move, Signal, TableView } from "../../api/types";
import { GAMES } from "../../games";
import { WEIGHED } from "../../games/zilch/coaching";
import { ownSeats } from "../../shared/isUp";
import { toast } from "../../shared/Toasts";
import { Rethink } from "./Rethink";
import { useTutored } from "./tutored";
import { useNeverDoubles } from "./useNeverDoubles";

/** After this long the move is played unchecked. */
const PATIENCE_MS = 2000;
/** With less time left for a move, a question could lose it. */
const LEAST_SECONDS_TO_ASK = 6;

interface Controls {
  play(moves: Move[]): void;
  signal(signal: Signal): void;
}

interface Doubt {
  by: string;
  moves: Move[];
  position: string;
  /** Does what was asked for. */
  goOn(): void;
}

/** The table's controls, with a question before a blunder for those who have turned the tutor on. */
export function useTutor(view: TableView, { play, signal }: Controls) {
  const [tutored] = useTutored();
  const pupils = view.coach === null ? [] : ownSeats(view).filter((name) => tutored.includes(name));
  const [doubt, setDoubt] = useState<Doubt>();
  const { neverDoubles, noteSure } = useNeverDoubles(view);
  const [isLooking, setLooking] = useState(false);
  // State would change only at the next render, which a double tap can beat.
  const underWay = useRef(false);
  const hasApologised = useRef(false);
  // Not its `seq`, which another player's bet changes.
  const position = JSON.stringify([
    view.turn,
    "round" in view && view.round,
    GAMES[view.game].thrownAt(view),
  ]);
  const cameAt = useMemo(Date.now, [view.rev]);
  useWarmUp(view, pupils);

  function hasTime({ by }: Move) {
    const clock = view.clock?.status === "running" ? view.clock : undefined;
    const left =
      by === view.turn ? Math.min(clock?.left ?? Infinity, clock?.nap_in ?? Infinity) : view.pause?.left;
    return (left ?? 0) - (Date.now() - cameAt) / 1000 >= LEAST_SECONDS_TO_ASK;
  }

  async function check(by: string, moves: Move[], goOn: () => void) {
    if (underWay.current) return;
    underWay.current = true;
    setLooking(true);
    const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
    const asking = api.tutor(view, by, moves, neverDoubles(by));
    const verdict = await Promise.race([asking, tooLate]).catch(() => undefined);
    underWay.current = false;
    setLooking(false);
    if (!verdict && !hasApologised.current) toast("The tutor could not check that choice.");
    hasApologised.current = !verdict;
    if (!verdict?.rethink) return goOn();
    if (by !== view.turn) signal("hold");
    setDoubt({ by, moves, position, goOn });
  }

  function playChecked(moves: Move[]) {
    const [first] = moves;
    const isForced = moves.length === 1 && view.legal.length === 1;
    const isChecked =
      first && pupils.includes(first.by) && WEIGHED.includes(first.do) && !isForced && hasTime(first);
    if (isChecked) check(first.by, moves, () => play(moves));
    else play(moves);
  }

  function signalChecked(what: Signal) {
    const isPassing = what === "pass" && WEIGHED.includes(view.pause?.do ?? "");
    const by = isPassing && pupils.find((name) => view.pause?.waiting_for.includes(name));
    if (by) check(by, [], () => signal(what));
    else signal(what);
  }

  const close = () => setDoubt(undefined);
  const anyway = () => {
    close();
    if (!doubt) return;
    noteSure(doubt.by, doubt.moves);
    doubt.goOn();
  };
  const dialog = doubt?.position === position && (
    <Rethink
      name={doubt.by}
      isTimed={view.clock?.status === "running" || Boolean(view.pause)}
      onAnyway={anyway}
      onClose={close}
    />
  );
  return { play: playChecked, signal: signalChecked, isLooking, dialog };
}

/** Has the rules solved before the first choice. On turn there is no chance to let pass, so it hears nothing. */
function useWarmUp(view: TableView, pupils: string[]) {
  const isWarm = useRef(false);
  const by = pupils.find((name) => name === view.turn);
  useEffect(() => {
    if (!by || isWarm.current) return;
    isWarm.current = true;
    api.tutor(view, by, []).catch(() => {});
  }, [by]);
}
