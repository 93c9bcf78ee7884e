import { useLayoutEffect, useState } from "preact/hooks";
import type { Move, Schemas } from "../../api/types";
import { SmallDice } from "../../shared/Die";
import { counted } from "../../shared/format";
import { Icon, type IconName } from "../../shared/Icon";
import { ownSeats } from "../../shared/isUp";
import type { Moment } from "../../shared/Moment";
import { PauseBar } from "../../shared/PauseBar";
import { ActionButton } from "../../shared/play/ActionButton";
import { Board, usePlayer } from "../../shared/play/Board";
import { Control } from "../../shared/play/Control";
import { DiceRow, placesOf, toggled } from "../../shared/play/Dice";
import { Scores, tallies } from "../../shared/play/Scores";
import type { ScreenProps } from "../../shared/play/screenProps";
import { SHIELD_MS } from "../../shared/shield";
import { toast } from "../../shared/Toasts";
import { useKeys } from "../../shared/useKeys";
import { WhoDialog } from "../../shared/WhoDialog";
import type { OwnScreen } from "../gameScreen";
import "./martinetti.css";
import { Track } from "./Track";

type View = Schemas["MartinettiTableView"];

const NO_CLAIM = "You can claim a number that the roller overlooked, if you need it too.";
const MOMENTS: Record<string, Moment> = {
  pot: { text: "The pot!", sound: "cheer", tone: "good" },
  raise: { text: "A raise!", sound: "sneak", tone: "sly" },
  claim: { text: "Claimed!", sound: "sneak", tone: "sly" },
  step: { sound: "bank" },
};

export const martinetti: OwnScreen<View> = {
  Screen,
  lanes: () => "A dot is chips won, a ring chips lost.",
  subtitle: ({ round, rules }) => (rules.races === 1 ? "One race" : `Race ${round} of ${rules.races}`),
  thrownAt: (view) => view.thrown_at,
  keys: "R rolls, P pays, F drops out. With claims, 1 to 3 pick a die, T takes the step and D is done.",
};

function Screen(screen: ScreenProps<View>) {
  const { view, incoming, play, signal } = screen;
  const { me, ready } = usePlayer(screen);
  const [own, setOwn] = useState<{ at: number; places: number[] }>();
  const picked = own?.at === view.moves_played ? own.places : [];
  const isReading = view.reading && me === view.roller;
  const toggle = (place: number) =>
    isReading && setOwn({ at: view.moves_played, places: toggled(picked, place) });
  useKeys({ 1: () => toggle(0), 2: () => toggle(1), 3: () => toggle(2) });

  const needs = view.track[view.markers[view.roller] ?? 0];
  const made = picked.reduce((sum, place) => sum + (view.dice[place] ?? 0), 0);
  const cannotStep = made ? `That makes ${made}.` : "Tap the dice that make it.";
  const move = (what: string, more?: Partial<Move>) => () => play([{ by: me ?? "", do: what, ...more }]);
  function actions() {
    if (view.owing.length) {
      return (
        <>
          <ActionButton
            key="f"
            shortcut="f"
            label="Drop out"
            detail="of this race"
            ready={ready}
            shieldMs={SHIELD_MS.unforeseen}
            onPress={move("fold")}
          />
          <ActionButton
            primary
            key="p"
            shortcut="p"
            label="Pay a chip"
            detail={`for a pot of ${view.pot + 1}`}
            ready={ready}
            shieldMs={SHIELD_MS.unforeseen}
            onPress={move("pay")}
          />
        </>
      );
    }
    if (isReading) {
      return (
        <>
          <ActionButton
            primary
            key="t"
            shortcut="t"
            label={`Take the ${needs}`}
            detail="with these dice"
            refusal={made === needs ? undefined : cannotStep}
            ready={ready}
            onPress={move("step", { at: picked })}
          />
          <ActionButton
            key="d"
            shortcut="d"
            label="Done"
            detail={view.rolls_again ? "and roll again" : "and pass the dice"}
            ready={ready}
            onPress={move("done")}
          />
        </>
      );
    }
    return (
      <ActionButton
        primary
        key="r"
        shortcut="r"
        label="Roll"
        detail={`for ${needs}`}
        refusal={view.pause && "Others may claim…"}
        ready={ready}
        onPress={move("roll")}
      />
    );
  }

  const controls = (
    <>
      {view.pause && <PauseBar view={view} pause={view.pause} signal={signal} />}
      {(view.rules.claims || !view.rules.no_raises) && (
        <div class="controls">
          {!view.rules.no_raises && (
            <OffTurn
              screen={screen}
              what="raise"
              icon="coins"
              label="Raise by a chip"
              refusal={Object.values(view.cannot_raise)[0]}
            />
          )}
          {view.rules.claims && (
            <OffTurn screen={screen} what="claim" icon="bolt" label="Claim" refusal={NO_CLAIM} />
          )}
        </div>
      )}
    </>
  );
  const chips = Object.values(view.scores).reduce((sum, own) => sum + own, view.pot);
  const tally = { full: chips, unit: () => <Chips />, isOut: (name: string) => !(name in view.markers) };
  const shown = incoming ?? view;
  return (
    <>
      <Scores view={view} standings={tallies(view, tally)} />
      <Board
        screen={screen}
        momentOf={(news) => MOMENTS[news.kind]}
        controls={controls}
        actions={me && actions()}
      >
        <Track view={view} />
        <div class="dice-and-pot">
          <div class="dice-area">
            <DiceRow
              dice={shown.dice}
              move={shown.thrown_at}
              flying={incoming && placesOf(incoming.dice)}
              marked={picked}
              past={!view.rolls_again && !view.reading}
              onTap={isReading ? toggle : undefined}
            />
          </div>
          <p class="pot" key={view.pot}>
            <span class="label">Pot</span>
            <Icon name="coins" />
            <span class="for-readers">{counted(view.pot, "chip")}</span>
            <strong aria-hidden="true">{view.pot}</strong>
          </p>
        </div>
        <ol class="steps" aria-label="The steps that these dice made">
          {!incoming &&
            view.steps.map(({ number, at }, place) => (
              <li key={place} style={{ animationDelay: `${place * 90}ms` }}>
                <strong>{number}</strong>
                <SmallDice dice={at.map((die) => view.dice[die] ?? 0)} />
              </li>
            ))}
        </ol>
      </Board>
    </>
  );
}

function Chips() {
  return (
    <span role="img" aria-label="chips">
      <Icon name="coins" />
    </span>
  );
}

interface OffTurnProps {
  screen: ScreenProps<View>;
  what: string;
  icon: IconName;
  label: string;
  refusal?: string;
}

/** A move that need not wait for one's turn, so a shared device asks whose it is. */
function OffTurn({ screen: { view, ready, play }, what, icon, label, refusal }: OffTurnProps) {
  const [isAsking, setAsking] = useState(false);
  const offers = view.legal.filter((move) => move.do === what);
  const isShared = ownSeats(view).length > 1;
  useLayoutEffect(() => {
    if (!offers.length) setAsking(false);
  }, [offers.length]);
  function press() {
    if (!offers.length) toast(refusal ?? "You are only watching.");
    else if (isShared) setAsking(true);
    else play(offers);
  }
  return (
    <>
      <Control
        icon={icon}
        label={label}
        offered={offers.length > 0}
        urged={what === "claim"}
        ready={ready}
        onPress={press}
      />
      {isAsking && (
        <WhoDialog
          title={`Who will ${what}?`}
          players={offers.map((move) => move.by)}
          seats={view.seats}
          onChoose={(by) => {
            play([{ by, do: what }]);
            setAsking(false);
          }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
