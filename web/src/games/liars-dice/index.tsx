import { useEffect, useRef, useState } from "preact/hooks";
import { countDice, listed } from "../../shared/format";
import { ownSeats } from "../../shared/isUp";
import type { Moment } from "../../shared/Moment";
import { ActionButton } from "../../shared/play/ActionButton";
import { Board, usePlayer } from "../../shared/play/Board";
import { DiceRow, placesOf } from "../../shared/play/Dice";
import { Scores, tallies } from "../../shared/play/Scores";
import type { ScreenProps } from "../../shared/play/screenProps";
import { turnPrompt } from "../../shared/speech/turnPrompt";
import type { OwnScreen } from "../gameScreen";
import { Calza } from "./Calza";
import { BidShown, Cups, Showdown } from "./Cups";
import "./liars-dice.css";
import type { LiarsView } from "./types";
import { useBid } from "./useBid";

const MOMENTS: Record<string, Moment> = {
  caught: { text: "Caught!", sound: "zilch", tone: "bad" },
  exact: { text: "Spot on!", sound: "cheer", tone: "good" },
  true: { text: "Wrong call!", sound: "sneak", tone: "sly" },
  calza: { text: "Calza!", sound: "cheer", tone: "good" },
  inexact: { text: "Not exact!", sound: "zilch", tone: "bad" },
  palifico: { text: "Palifico!", sound: "sneak", tone: "sly" },
  bid: { sound: "tap" },
};

const ownPlayers = (view: LiarsView) => ownSeats(view).filter((name) => view.scores[name]);
/** Those who may be holding this device. A player for whom a bot stands in has not always let go of it. */
const sharers = ({ seats, scores }: LiarsView) =>
  seats.filter(({ mine, bot, stand_in, name }) => mine && (!bot || stand_in) && scores[name]);
const diceInPlay = (view: LiarsView) => Object.values(view.scores).reduce((sum, own) => sum + own, 0);

export const liarsDice: OwnScreen<LiarsView> = {
  Screen,
  lanes: () => "A ring is a die lost.",
  subtitle: (view) =>
    `${view.palifico ? "Palifico" : `Round ${view.round}`} · ${countDice(diceInPlay(view))} in play`,
  spoken: (_view, news) => (news.kind === "roll" ? "" : news.text),
  prompt: (view) => (view.to_roll.length ? "Everybody rolls." : turnPrompt(view, view.turn, "bid")),
  thrownAt(view) {
    const [only] = ownPlayers(view);
    const roll = view.news.filter((news) => news.kind === "roll" && news.by === only).at(-1);
    return roll && sharers(view).length === 1 && view.hands[only ?? ""] ? roll.move : 0;
  },
  keys: "R rolls, 1 to 6 choose a face, ↑ and ↓ how many, B bids, and L calls liar. If those rules are on, E calls spot on and C calza.",
};

function Screen(screen: ScreenProps<LiarsView>) {
  const { view, incoming, play, lesson } = screen;
  const { me, ready } = usePlayer(screen);
  const [uncoveredAt, uncover] = useState<number>();
  // Whatever becomes of the other seats, only a tap lifts the cover in a round that began shared.
  const sharedIn = useRef<number>();
  if (sharers(view).length > 1) sharedIn.current = view.round;
  const isShared = sharedIn.current === view.round;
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
      const detail = ownPlayers(view).length > 1 ? "for everybody here" : "and keep them secret";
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
      refusal: view.legal.some((move) => move.do === what) ? undefined : "No bid yet.",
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
  const mayCalza = view.legal.some((move) => move.do === "calza");
  // The button keeps its place between a player's turns, and makes way for the picker.
  const showsCalza = mayCalza || (view.has_calza && ownPlayers(view).length > 0 && !isRolling && !picker);
  function need() {
    if (isCovered && me && !isRolling) return `Pass the device to ${me}.`;
    if (isRolling && hand && !me)
      return `Waiting for ${view.to_roll.length > 2 ? "the others" : listed(view.to_roll)} to roll.`;
    if (view.palifico && (isRolling || showdown)) return "One die left: a palifico round is next.";
    if (view.palifico) return "Palifico: nothing is wild, and the face stays.";
    return Boolean(hand && view.wild === 1) && "Ones are wild.";
  }
  const tally = {
    full: view.dice_each,
    unit: (dice: number) => (dice === 1 ? "die" : "dice"),
    isOut: (_: string, dice: number) => !dice,
  };
  return (
    <>
      <Scores view={view} standings={tallies(view, tally)} />
      <Board
        screen={screen}
        plate={isRolling && !view.over && (showdown ? "Cups up!" : "Everybody rolls")}
        line={
          showdown?.text ??
          (standing || isRolling
            ? undefined
            : `${view.palifico ? "Palifico! " : ""}${view.turn} opens the bidding.`)
        }
        need={need()}
        momentOf={(news) => MOMENTS[news.kind]}
        controls={
          <>
            {showsCalza && <Calza screen={screen} isShared={isShared} onOpen={() => uncover(undefined)} />}
            {picker}
          </>
        }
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
