import type { Move } from "../../api/types";
import { countDice, listed, points } from "../../shared/format";
import { waitedFor } from "../../shared/PauseBar";
import { toast } from "../../shared/Toasts";
import { useKeys } from "../../shared/useKeys";
import { type Choice, isForKids, type ZilchView } from "./types";

interface ButtonProps {
  shortcut: string;
  label: string;
  detail: string;
  /** Only the label shows, and a tap tells the refusal. */
  terse?: boolean;
  refusal?: string | null;
  primary?: boolean;
  ready: boolean;
  onPress(): void;
}

function ActionButton({ shortcut, label, detail, terse, refusal, primary, ready, onPress }: ButtonProps) {
  function press() {
    if (ready && refusal) toast(refusal);
    else if (ready) onPress();
  }
  useKeys({ [shortcut]: press });
  return (
    <button
      type="button"
      class={`button big${refusal ? " unavailable" : primary ? " primary" : ""}`}
      aria-disabled={!ready || Boolean(refusal)}
      aria-keyshortcuts={shortcut}
      onClick={press}
    >
      {label}
      {!terse && <small>{refusal ?? detail}</small>}
    </button>
  );
}

export function SkipAction({ bot, ready, skip }: { bot: string; ready: boolean; skip(): void }) {
  return (
    <div class="actions button-pair">
      <ActionButton
        shortcut="s"
        label="Skip ahead"
        detail={`${bot} is playing`}
        ready={ready}
        onPress={skip}
      />
    </div>
  );
}

interface Props {
  view: ZilchView;
  choice?: Choice;
  /** Why there is no choice. */
  obstacle: string;
  ready: boolean;
  play(moves: Move[]): void;
}

export function TurnActions({ view, choice, obstacle, ready, play }: Props) {
  const { pause } = view;
  const keepAnd = (then: string): Move[] => [
    ...(choice?.keep ? [choice.keep] : []),
    { by: view.turn ?? "", do: then },
  ];
  const mustWait = (then: string) =>
    pause && keepAnd(then).some((move) => pause.blocks.includes(move.do))
      ? `${waitedFor(view).length > 2 ? "Others" : listed(waitedFor(view))} may ${pause.do}…`
      : undefined;
  const risk = choice ? choice.banks + choice.zilch_cost : 0;
  const shared = { ready, terse: isForKids(view) };
  return (
    <div class="actions button-pair">
      <ActionButton
        primary
        shortcut="r"
        label={choice && !shared.terse ? `Roll ${countDice(choice.dice_left)}` : "Roll"}
        detail={risk ? `and risk ${points(risk)}` : "Good luck!"}
        refusal={choice ? (choice.cannot_roll ?? mustWait("roll")) : obstacle}
        onPress={() => play(keepAnd("roll"))}
        {...shared}
      />
      <ActionButton
        shortcut="b"
        label={choice && !choice.cannot_bank ? `Bank ${points(choice.banks)}` : "Bank"}
        detail={choice?.short_by ? "and fall short" : `and be on ${points(choice?.total ?? 0)}`}
        refusal={choice ? (choice.cannot_bank ?? mustWait("bank")) : obstacle}
        onPress={() => play(keepAnd("bank"))}
        {...shared}
      />
    </div>
  );
}
