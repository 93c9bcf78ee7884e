import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { TableView } from "../../api/types";
import { GAMES } from "../../games";
import type { Race } from "../table/RaceChart";

const MOST_MOVES_A_TAP = 2;

/** The totals by round. A score sheet replays the whole game, so it is fetched only when the views leave a gap. */
export function useRace(view: TableView): Race | undefined {
  const [known, setKnown] = useState<{ at: TableView; race: Race }>();
  useEffect(() => {
    let wanted = true;
    if (known && followsOn(known.at, view)) {
      const rounds = [...known.race.rounds];
      const totals = Object.entries(view.scores).map(([name, total]) => [name, { total }]);
      rounds[(GAMES[view.game].race?.round(known.at) ?? 1) - 1] = Object.fromEntries(totals);
      setKnown({ at: view, race: { ...known.race, rounds } });
    } else {
      api.sheet(view.id).then(
        (race) => wanted && setKnown({ at: view, race }),
        () => {},
      );
    }
    return () => {
      wanted = false;
    };
  }, [view.id, view.seq]);
  return known?.race;
}

/** An undo or a correction is an event but no move. */
function followsOn(before: TableView, after: TableView) {
  const events = after.seq - before.seq;
  const moves = after.moves_played - before.moves_played;
  return before.id === after.id && events === moves && moves <= MOST_MOVES_A_TAP;
}
