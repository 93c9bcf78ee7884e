import type { Move } from "../../api/types";
import { countDice, points } from "../../shared/format";
import { toast } from "../../shared/Toasts";
import { useKeys } from "../../shared/useKeys";
import type { Choice, ZilchView } from "./types";

interface ButtonProps {
  shortcut: string;
  label: string;
  detail: string;
  refusal?: string | null;
  primary?: boolean;
  ready: boolean;
  onPress(): void;
}

function ActionButton({ shortcut, label, detail, refusal, primary, ready, onPress }: ButtonProps) {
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
      <small>{refusal ?? detail}</small>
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
  /** Why the picked dice are no keep, when there is no choice. */
  noKeep: string;
  ready: boolean;
  play(moves: Move[]): void;
}

export function TurnActions({ view, choice, noKeep, ready, play }: Props) {
  const by = view.turn ?? "";
  const score = view.sides.find((side) => side.players.includes(by))?.score ?? 0;
  const keepAnd = (then: string) => () => play([...(choice?.keep ? [choice.keep] : []), { by, do: then }]);
  const canBank = choice && !choice.cannot_bank;
  return (
    <div class="actions button-pair">
      <ActionButton
        primary
        shortcut="r"
        label={choice ? `Roll ${countDice(choice.dice_left)}` : "Roll"}
        detail={choice?.stake ? `and risk ${points(choice.stake)}` : "Good luck!"}
        refusal={choice ? choice.cannot_roll : noKeep}
        ready={ready}
        onPress={keepAnd("roll")}
      />
      <ActionButton
        shortcut="b"
        label={canBank ? `Bank ${points(choice.banks)}` : "Bank"}
        detail={choice?.short_by ? "and fall short" : `and be on ${points(score + (choice?.banks ?? 0))}`}
        refusal={choice ? choice.cannot_bank : noKeep}
        ready={ready}
        onPress={keepAnd("bank")}
      />
    </div>
  );
}
