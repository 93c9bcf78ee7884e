import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import { isThrow } from "../../api/isThrow";
import type { Move, TableView } from "../../api/types";
import type { Act } from "../../api/useTable";
import { GAMES } from "../../games";
import { Dialog } from "../../shared/Dialog";
import { FacePad } from "../../shared/FacePad";
import { countDice } from "../../shared/format";
import { toast } from "../../shared/Toasts";
import { useAsking } from "./useAsking";

/** Plays moves for players who throw their own dice: a throw asks for its faces, and a slip is queried. */
export function useRealDice(view: TableView, act: Act) {
  const { send, question } = useAsking(view, act);
  const [throwing, setThrowing] = useState<{ move: Move; position: string }>();
  const { realDice } = GAMES[view.game];
  const position = JSON.stringify([view.turn, GAMES[view.game].thrownAt(view)]);
  useCorrectionAlerts(view);

  async function play(moves: Move[]) {
    const move = moves.find((one) => isThrow(view, one));
    const before = moves.filter((other) => other !== move);
    const isPlayed = !before.length || (await send((sure) => api.play(view, before, { sure })));
    if (move && isPlayed) setThrowing({ move, position });
  }

  const close = () => setThrowing(undefined);
  useEffect(close, [position]);
  const isLegal = view.legal.some((move) => move.by === throwing?.move.by && move.do === throwing.move.do);
  const faces = throwing?.position === position && isLegal && realDice && (
    <Faces
      count={realDice.count(view, throwing.move)}
      onTold={(dice) =>
        act(() => api.play(view, [{ ...throwing.move, dice }])).then((done) => done && close())
      }
      onClose={close}
    />
  );
  return { play, dialog: question || faces };
}

function Faces({ count, onTold, onClose }: { count: number; onTold(dice: number[]): void; onClose(): void }) {
  const [dice, setDice] = useState<number[]>([]);
  function change(tapped: number[]) {
    setDice(tapped);
    if (tapped.length === count) onTold(tapped);
  }
  return (
    <Dialog title={`Throw ${countDice(count)}`} onClose={onClose}>
      <FacePad inDialog dice={dice} slots={count} prompt="Tap what they show." onChange={change} />
    </Dialog>
  );
}

function useCorrectionAlerts({ corrections, correction_count: count }: TableView) {
  const known = useRef(count);
  useEffect(() => {
    if (count > known.current) toast(corrections.at(-1)?.text ?? "");
    if (count < known.current) toast("The correction was undone.");
    known.current = count;
  }, [count]);
}
