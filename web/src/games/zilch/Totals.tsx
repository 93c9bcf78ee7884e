import { capital, points } from "../../shared/format";
import { Icon } from "../../shared/Icon";
import { AmountShown, Keypad, useAmount } from "../../shared/Keypad";
import { MomentBanner } from "../../shared/Moment";
import { PauseBar } from "../../shared/PauseBar";
import { ActionButton } from "../../shared/play/ActionButton";
import { Nameplate, UndoButton } from "../../shared/play/Felt";
import { toast } from "../../shared/Toasts";
import type { ScreenProps } from "..";
import { HouseControls } from "./house/HouseControls";
import { latestMoment, newsLine } from "./moments";
import "./totals.css";
import type { ZilchView } from "./types";

const TYPE_IT = "Type the total first.";

/** With real dice: a whole turn, as its total. */
export function Totals(props: ScreenProps<ZilchView> & { onTapDice(): void }) {
  const { view, since, play, undo, signal, onTapDice } = props;
  const ready = props.ready && !view.pause?.blocks.includes("enter");
  const amount = useAmount();
  const { value } = amount;
  const by = view.turn ?? "";
  const [choice] = view.choices;
  const statuses = view.house.map((rule) => rule.status).filter(Boolean);
  const bank = () => (value ? ready && play([{ by, do: "enter", points: value }]) : toast(TYPE_IT));
  const needsStake = view.terms.zilch_costs_stakes > 0 && !value;
  const isEnough = value >= view.terms.least_bank && view.terms.to_lead === null;
  const fresh = view.news.filter((news) => news.move > since);
  return (
    <>
      <div class="tray totals">
        <Nameplate view={view} />
        {view.pause ? (
          <PauseBar view={view} pause={view.pause} signal={signal} />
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
          {[isEnough ? "" : choice?.need, ...statuses].filter(Boolean).join(" · ")}
        </p>
        <MomentBanner key={view.moves_played} moment={latestMoment(fresh, view)} />
      </div>
      <Keypad amount={amount} step={view.terms.step} onEnter={bank} />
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
          refusal={value ? undefined : TYPE_IT}
          ready={ready}
          onPress={bank}
        />
      </div>
    </>
  );
}
