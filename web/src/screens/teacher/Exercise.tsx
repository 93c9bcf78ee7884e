import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Move, Schemas, Seat } from "../../api/types";
import type { ZilchView } from "../../games/zilch/types";
import { ZilchScreen } from "../../games/zilch/ZilchScreen";
import { ActionButton } from "../../shared/play/ActionButton";
import { toast } from "../../shared/Toasts";
import { asTable } from "../table/asTable";
import { TableFrame } from "../table/TableFrame";
import { optionPlayed } from "./optionPlayed";
import "./teacher.css";

interface Props {
  exercise: Schemas["Puzzle" | "Retry"];
  player: string;
  seats?: readonly Seat[];
  heading: { title: string; detail?: string; onBack(): void };
  caption: string;
  /** Once it is answered, these stand in place of Roll and Bank. */
  controls?: ComponentChildren;
  /** With the place of the option that was chosen. */
  onPick(place: number): void;
}

const nothing = () => {};

/** One position, played on the felt as in a game. No die is thrown: the choice is the answer. */
export function Exercise({ exercise, player, seats, heading, caption, controls, onPick }: Props) {
  const view = useMemo(() => asTable(exercise.view, { player, seats }) as ZilchView, [exercise]);
  function play(moves: Move[]) {
    const place = optionPlayed(exercise.options, moves);
    if (place < 0) toast("That is not the choice to make here.");
    else onPick(place);
  }
  const offTurn = view.turn !== player && (
    <div class="actions button-pair">
      <ActionButton
        shortcut="p"
        label="Let it stand"
        detail="and keep your sabotage"
        ready
        onPress={() => play([])}
      />
    </div>
  );
  return (
    <TableFrame view={view} heading={heading}>
      <ZilchScreen
        view={view}
        since={view.moves_played}
        ready={!controls}
        play={play}
        undo={nothing}
        skip={nothing}
        signal={nothing}
        sideline={offTurn || undefined}
        lesson={{ caption: controls ? `Best: ${exercise.options[0]?.label}.` : caption, controls }}
      />
    </TableFrame>
  );
}
