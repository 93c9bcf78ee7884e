import type { Combos } from "../../shared/ComboKeys";
import { capital, points } from "../../shared/format";
import { Icon } from "../../shared/Icon";
import { AmountShown, Keypad, SumShown } from "../../shared/Keypad";
import { MomentBanner } from "../../shared/Moment";
import { PauseBar } from "../../shared/PauseBar";
import { ActionButton } from "../../shared/play/ActionButton";
import { Nameplate, UndoButton } from "../../shared/play/Felt";
import type { ScreenProps } from "../../shared/play/screenProps";
import { toast } from "../../shared/Toasts";
import { useAmount } from "../../shared/useAmount";
import { HouseControls } from "./house/HouseControls";
import { latestMoment, newsLine } from "./moments";
import "./totals.css";
import type { ZilchView } from "./types";

const TYPE_IT = "Tap what scored, or type the total.";

const exactly = (left: number) =>
  left > 0 ? `Exactly ${points(left)} to go` : left === 0 ? "Spot on!" : "Too much!";

/** With real dice: a whole turn, as its combos or its total. */
export function Totals(props: ScreenProps<ZilchView> & { combos: Combos; onTapDice(): void }) {
  const { view, since, play, undo, signal, combos, onTapDice } = props;
  const ready = props.ready && !view.pause?.blocks.includes("enter");
  const amount = useAmount();
  const { value } = amount;
  const by = view.turn ?? "";
  const [choice] = view.choices;
  const statuses = view.house.map((rule) => rule.status).filter(Boolean);
  const shortfall = value < view.terms.least_bank ? `It takes ${points(view.terms.least_bank)}.` : undefined;
  const room = view.terms.room ?? Number.POSITIVE_INFINITY;
  const excess = value > room ? `There is room for ${points(Math.max(0, room))}.` : undefined;
  const cannotBank = value ? (excess ?? shortfall) : TYPE_IT;
  const bank = () => (cannotBank ? toast(cannotBank) : ready && play([{ by, do: "enter", points: value }]));
  const needsStake = view.terms.zilch_costs_stakes > 0 && !value;
  const isEnough = value >= view.terms.least_bank && view.terms.to_lead === null;
  const need = view.terms.room !== null && isEnough ? exactly(room - value) : isEnough ? "" : choice?.need;
  const fresh = view.news.filter((news) => news.move > since);
  return (
    <>
      <div class="tray totals">
        <Nameplate view={view} />
        {view.pause ? (
          <PauseBar view={view} pause={view.pause} signal={signal} />
        ) : amount.isSum ? (
          <SumShown amount={amount} />
        ) : (
          <p class="news" role="status">
            {newsLine(view, since)}
          </p>
        )}
        <div class="amount-row">
          <button type="button" class="pill" onClick={onTapDice}>
            <Icon name="die" />
            Dice
          </button>
          <AmountShown amount={amount} />
          <UndoButton view={view} undo={undo} />
        </div>
        <p class="need" role="status">
          {[need, ...statuses].filter(Boolean).join(" · ")}
        </p>
        <MomentBanner key={view.moves_played} moment={latestMoment(fresh, view)} />
      </div>
      <Keypad amount={amount} combos={combos} step={view.terms.step} onEnter={bank} />
      <HouseControls
        view={view}
        live={view}
        choice={choice}
        ready={props.ready}
        play={play}
        signal={signal}
      />
      <div class="actions button-pair">
        <ActionButton
          shortcut="z"
          label={capital(view.words.zilch)}
          detail={value ? `and lose ${points(value)}` : "nothing scored"}
          refusal={needsStake ? "Type the stake that was lost." : undefined}
          ready={ready}
          onPress={() => play([{ by, do: "enter", points: 0, lost: value || undefined }])}
        />
        <ActionButton
          primary
          shortcut="b"
          label={value ? `Bank ${points(value)}` : "Bank"}
          detail="and pass the dice"
          refusal={cannotBank}
          ready={ready}
          onPress={bank}
        />
      </div>
    </>
  );
}
