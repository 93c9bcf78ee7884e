import { useEffect, useState } from "preact/hooks";
import { countDice } from "../../shared/format";
import { ownSeats } from "../../shared/isUp";
import type { Moment } from "../../shared/Moment";
import { ActionButton } from "../../shared/play/ActionButton";
import { Board, usePlayer } from "../../shared/play/Board";
import { DiceRow, placesOf } from "../../shared/play/Dice";
import { Scores, tallies } from "../../shared/play/Scores";
import { useHold } from "../../shared/useHold";
import type { OwnScreen, ScreenProps } from "..";
import { BidShown, Cups, Showdown } from "./Cups";
import "./liars-dice.css";
import type { LiarsView } from "./types";
import { useBid } from "./useBid";

const DICE_EACH = 5;
// The tap that lifts the cover must not go on to bid.
const UNCOVERING_MS = 500;
const MOMENTS: Record<string, Moment> = {
  caught: { text: "Caught!", sound: "zilch", tone: "bad" },
  exact: { text: "Spot on!", sound: "cheer", tone: "good" },
  true: { text: "Wrong call!", sound: "sneak", tone: "sly" },
  bid: { sound: "tap" },
};

const ownPlayers = (view: LiarsView) => ownSeats(view).filter((name) => view.scores[name]);
const diceInPlay = (view: LiarsView) => Object.values(view.scores).reduce((sum, own) => sum + own, 0);

export const liarsDice: OwnScreen<LiarsView> = {
  Screen,
  subtitle: (view) => `Round ${view.round} · ${countDice(diceInPlay(view))} in play`,
  thrownAt(view) {
    const [only, ...others] = ownPlayers(view);
    const roll = view.news.filter((news) => news.kind === "roll" && news.by === only).at(-1);
    return roll && !others.length && view.hands[only ?? ""] ? roll.move : 0;
  },
  keys: "R rolls, 1 to 6 choose a face, ↑ and ↓ how many, B bids, L calls liar, E calls spot on.",
};

function Screen(screen: ScreenProps<LiarsView>) {
  const { view, incoming, play, lesson } = screen;
  const player = usePlayer(screen);
  const { me } = player;
  const [uncoveredAt, uncover] = useState<number>();
  const isUncovering = useHold(uncoveredAt, UNCOVERING_MS);
  const ready = player.ready && !isUncovering;
  const isShared = ownPlayers(view).length > 1;
  const isRolling = view.to_roll.length > 0;
  const isCovered = isShared && (isRolling || uncoveredAt !== view.seq);
  const { bid, picker, chanceOf } = useBid(view, isCovered ? undefined : me);
  const standing = view.bids.at(-1);

  // One tap rolls for everybody who shares the device, a request each.
  const [rollingFrom, rollFrom] = useState<{ round: number; seq: number }>();
  function roll() {
    rollFrom({ round: view.round, seq: view.seq });
    play([{ by: me ?? "", do: "roll" }]);
  }
  useEffect(() => {
    if (!isRolling || !me) rollFrom(undefined);
    else if (screen.ready && rollingFrom?.round === view.round && rollingFrom.seq < view.seq) roll();
  }, [view.seq, screen.ready]);

  function actions(by: string) {
    if (isRolling) {
      const detail = isShared ? "for everybody here" : "and keep them secret";
      return (
        <ActionButton
          primary
          key="roll"
          shortcut="r"
          label="Roll"
          detail={detail}
          ready={ready}
          onPress={roll}
        />
      );
    }
    if (isCovered) {
      return (
        <ActionButton
          primary
          key="look"
          shortcut="r"
          label="Show my dice"
          detail={`for ${by}’s eyes only`}
          ready={ready}
          onPress={() => uncover(view.seq)}
        />
      );
    }
    const call = (what: string) => ({
      ready,
      refusal: standing ? undefined : "No bid yet.",
      onPress: () => play([{ by, do: what }]),
    });
    return (
      <>
        <ActionButton
          shortcut="l"
          label="Liar!"
          detail={(standing && chanceOf(standing, "a lie")) ?? "show the dice"}
          {...call("challenge")}
        />
        {view.rules.spot_on && (
          <ActionButton shortcut="e" label="Spot on" detail="it is exact" {...call("spot_on")} />
        )}
        <ActionButton
          primary
          shortcut="b"
          label={bid ? `Bid ${bid.count} × ${bid.face}` : "Bid"}
          detail={(bid && chanceOf(bid, "true")) ?? "or more"}
          refusal={bid ? undefined : "No bid is higher."}
          ready={ready}
          onPress={() => bid && play([bid])}
        />
      </>
    );
  }

  const shown = incoming ?? view;
  const viewer = lesson ? "A" : isShared ? me : ownPlayers(view)[0];
  const hand = isCovered ? undefined : shown.hands[viewer ?? ""];
  const showdown = !hand && (isRolling || !me) ? view.showdown : undefined;
  const tally = {
    full: DICE_EACH,
    unit: (dice: number) => (dice === 1 ? "die" : "dice"),
    isOut: (_: string, dice: number) => !dice,
  };
  return (
    <>
      <Scores view={view} standings={tallies(view, tally)} />
      <Board
        screen={screen}
        plate={isRolling && !view.over && (showdown ? "Cups up!" : "Everybody rolls")}
        line={showdown?.text ?? (standing || isRolling ? undefined : `${view.turn} opens the bidding.`)}
        need={
          isCovered && me && !isRolling
            ? `Pass the device to ${me}.`
            : Boolean(hand && view.rules.ones_wild) && "Ones are wild."
        }
        momentOf={(news) => MOMENTS[news.kind]}
        controls={picker}
        actions={me && actions(me)}
      >
        {showdown ? (
          <Showdown view={view} showdown={showdown} />
        ) : (
          <>
            <p class="standing-bid" key={view.bids.length}>
              {standing && <BidShown bid={standing} />}
            </p>
            {hand ? (
              <div class="dice-area">
                <DiceRow dice={[...hand].sort()} move={view.round} flying={incoming && placesOf(hand)} />
              </div>
            ) : (
              <Cups view={view} />
            )}
          </>
        )}
      </Board>
    </>
  );
}
