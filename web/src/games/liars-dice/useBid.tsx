import { useState } from "preact/hooks";
import { Die } from "../../shared/Die";
import { percent } from "../../shared/format";
import { Icon } from "../../shared/Icon";
import { useRemembered } from "../../shared/memory";
import { toast } from "../../shared/Toasts";
import { useKeys } from "../../shared/useKeys";
import type { LiarsView } from "./types";

/** The bid being put together, which is always a legal one, and the picker for it. */
export function useBid(view: LiarsView, me: string | undefined) {
  const [own, setOwn] = useState<{ at: number; count?: number; face?: number }>();
  const [showsOdds, setShowsOdds] = useRemembered("bid-odds", false);
  const bids = view.legal.filter((move) => move.do === "bid" && move.by === me);
  const wanted = own?.at === view.moves_played ? own : undefined;
  const ofFace = (face?: number | null) => bids.filter((one) => one.face === face);
  const ladder = wanted?.face ? ofFace(wanted.face) : ofFace(bids[0]?.face);
  const rung = Math.max(
    0,
    ladder.findIndex((one) => one.count === wanted?.count),
  );
  const bid = ladder[rung];

  function choose(face: number) {
    const refusal = view.closed_faces[face];
    if (!bid) return;
    if (refusal) return toast(refusal);
    // Wild ones are counted on a scale of their own, so a count does not carry over to them or from them.
    const count = (face === view.wild) === (bid.face === view.wild) ? wanted?.count : undefined;
    setOwn({ at: view.moves_played, count, face });
  }
  function step(by: number) {
    const next = ladder[rung + by];
    if (next?.count && next.face) setOwn({ at: view.moves_played, count: next.count, face: next.face });
  }
  useKeys({
    arrowup: () => step(1),
    arrowdown: () => step(-1),
    ...Object.fromEntries(view.faces.map((face) => [face, () => choose(face)])),
  });

  /** That a bid is true or a lie, if the player has asked for such hints. */
  function chanceOf({ count, face }: { count?: number | null; face?: number | null }, is: "true" | "a lie") {
    const chance = view.odds[me ?? ""]?.[face ?? 0]?.[count ?? 0] ?? 0;
    return showsOdds ? `${percent(is === "true" ? chance : 1 - chance)} ${is}` : undefined;
  }

  const picker = bid && (
    <div class="bid-picker">
      <fieldset aria-label="How many">
        <button type="button" class="pill" aria-label="Fewer" aria-disabled={!rung} onClick={() => step(-1)}>
          −
        </button>
        <output>{bid.count}</output>
        <button
          type="button"
          class="pill"
          aria-label="More"
          aria-disabled={!ladder[rung + 1]}
          onClick={() => step(1)}
        >
          +
        </button>
        <button type="button" class="pill" aria-pressed={showsOdds} onClick={() => setShowsOdds(!showsOdds)}>
          <Icon name={showsOdds ? "check" : "bulb"} />
          Odds
        </button>
      </fieldset>
      <fieldset aria-label="Of which face">
        {view.faces.map((face) => (
          <button
            key={face}
            type="button"
            class="bid-face"
            aria-label={`Face ${face}`}
            aria-pressed={face === bid.face}
            aria-disabled={!ofFace(face).length}
            onClick={() => choose(face)}
          >
            <Die face={face} />
          </button>
        ))}
      </fieldset>
    </div>
  );
  return { bid, picker, chanceOf };
}
