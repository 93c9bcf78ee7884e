import type { Move } from "../../api/types";
import { countDice, listed, points } from "../../shared/format";
import { waitedFor } from "../../shared/PauseBar";
import { ActionButton } from "../../shared/play/ActionButton";
import { type Choice, isForKids, type ZilchView } from "./types";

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
        detail={risk ? `and risk ${points(risk)}` : view.real_dice ? "and tap their faces" : "Good luck!"}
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
