import { useState } from "preact/hooks";
import { Dialog } from "../../shared/Dialog";
import { SmallDice } from "../../shared/Die";
import { countDice, percent } from "../../shared/format";
import { ownSeats } from "../../shared/isUp";
import { useRemembered } from "../../shared/memory";
import { PauseBar } from "../../shared/PauseBar";
import { Control } from "../../shared/play/Control";
import type { ScreenProps } from "../../shared/play/screenProps";
import { ShieldedButton } from "../../shared/ShieldedButton";
import { toast } from "../../shared/Toasts";
import { WhoDialog } from "../../shared/WhoDialog";
import { BidShown } from "./Cups";
import type { LiarsView } from "./types";

interface Props {
  screen: ScreenProps<LiarsView>;
  /** Several people may be looking at this device. */
  isShared: boolean;
  onOpen(): void;
}

/** The call out of turn, with the moment for which a bot on turn waits. */
export function Calza({ screen, isShared, onOpen }: Props) {
  const { view, ready, play, signal } = screen;
  // The question is about one bid, and goes with it.
  const [askedAt, ask] = useState<number>();
  const callers = view.legal.filter((move) => move.do === "calza").map((move) => move.by);
  const refusal = Object.values(view.cannot_calza)[0] ?? "You are only watching.";
  // Only people see the bar, and only for their own chance: a bot's wish would tell of its dice.
  const isWaitedFor =
    view.seats.some((seat) => seat.bot && seat.name === view.turn) &&
    ownSeats(view).some((name) => view.pause?.waiting_for.includes(name));

  function open() {
    if (!callers.length) return toast(refusal);
    signal("hold");
    onOpen();
    ask(view.seq);
  }
  function close() {
    ask(undefined);
    signal("pass");
  }
  return (
    <div class="calza">
      {view.pause && isWaitedFor && <PauseBar view={view} pause={view.pause} signal={signal} />}
      <div class="controls">
        <Control
          icon="target"
          label="Calza"
          description={callers.length ? "Call the bid exact, out of turn." : refusal}
          offered={callers.length > 0}
          urged={isWaitedFor}
          shortcut="c"
          ready={ready}
          onPress={open}
        />
      </div>
      {askedAt === view.seq && callers.length > 0 && (
        <Question
          view={view}
          callers={callers}
          isShared={isShared}
          onCall={(by) => {
            ask(undefined);
            play([{ by, do: "calza" }]);
          }}
          onClose={close}
        />
      )}
    </div>
  );
}

interface QuestionProps {
  view: LiarsView;
  callers: string[];
  isShared: boolean;
  onCall(by: string): void;
  onClose(): void;
}

function Question({ view, callers, isShared, onCall, onClose }: QuestionProps) {
  const [by, setBy] = useState(callers.length === 1 ? callers[0] : undefined);
  const [isCovered, setCovered] = useState(isShared);
  const [showsOdds] = useRemembered("bid-odds", false);
  const bid = view.bids.at(-1);
  if (!by || !bid) {
    return (
      <WhoDialog
        title="Who calls calza?"
        players={callers}
        seats={view.seats}
        onChoose={setBy}
        onClose={onClose}
      />
    );
  }
  const [atLeast = 0, more = 0] = view.odds[by]?.[bid.face]?.slice(bid.count) ?? [];
  const inPlay = Object.values(view.scores).reduce((sum, own) => sum + own, 0);
  const footer = (
    <div class="button-pair">
      <button type="button" class="button" onClick={onClose}>
        Not now
      </button>
      <ShieldedButton class="button primary" onPress={() => onCall(by)}>
        It is exact
      </ShieldedButton>
    </div>
  );
  return (
    <Dialog title="Call calza?" footer={footer} onClose={onClose}>
      <div class="calza-question">
        <p>
          Exactly <BidShown bid={bid} /> among {countDice(inPlay)}?
        </p>
        {isCovered ? (
          <button type="button" class="pill" onClick={() => setCovered(false)}>
            Show my dice, for {by}’s eyes only
          </button>
        ) : (
          <p class="own-dice" role="img" aria-label={`Your dice: ${view.hands[by]?.join(", ")}`}>
            <SmallDice dice={[...(view.hands[by] ?? [])].sort()} />
          </p>
        )}
        <p>
          {view.scores[by] === view.dice_each
            ? `${by} has no die to win back, and loses one if it is wrong.`
            : `If it is right, ${by} wins back a die. If not, ${by} loses one.`}
          {showsOdds && !isCovered && ` It is ${percent(atLeast - more)} likely.`}
        </p>
      </div>
    </Dialog>
  );
}
