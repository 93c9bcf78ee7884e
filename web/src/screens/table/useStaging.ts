import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { TableView } from "../../api/types";
import { GAMES } from "../../games";
import { play } from "../../shared/sound";

const TUMBLE_MS = 680;
// Still long enough to swallow the second half of a double tap.
const WITHOUT_MOTION_MS = 350;

interface Staged {
  view: TableView;
  incoming?: TableView;
  since: number;
}

/** Holds each view back while its dice tumble, so that the scores and the news do not give the throw away. */
export function useStaging(newest: TableView): Staged {
  const [staged, setStaged] = useState<Staged>({ view: newest, since: newest.moves_played });
  const { view, incoming } = staged;
  const arrive = (next: TableView) =>
    setStaged({
      view: next,
      since: next.moves_played === view.moves_played ? staged.since : view.moves_played,
    });

  useLayoutEffect(() => {
    if (incoming || newest === view) return;
    const isOwnThrow = view.real_dice && !view.seats.some((seat) => seat.bot && seat.name === view.turn);
    const tumbles = !isOwnThrow && GAMES[newest.game].thrownAt(newest) > view.moves_played;
    if (tumbles) setStaged({ ...staged, incoming: newest });
    else arrive(newest);
  }, [newest, staged]);

  useEffect(() => {
    if (!incoming) return;
    play("throw");
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const timer = setTimeout(() => arrive(incoming), isStill ? WITHOUT_MOTION_MS : TUMBLE_MS);
    return () => clearTimeout(timer);
  }, [incoming]);

  return staged;
}
