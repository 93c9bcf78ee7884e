import type { TableView } from "../../api/types";
import { Face, portraitOf } from "../Face";
import { Icon } from "../Icon";
import { isUp } from "../isUp";
import { useKeys } from "../useKeys";
import "./felt.css";

export function Nameplate({ view }: { view: TableView }) {
  return (
    <h2 class="nameplate" key={view.turn}>
      {view.turn && <Face portrait={portraitOf(view.turn, view.seats)} />}
      <span class="clipped">{view.turn ?? "Game over"}</span>
      {view.turn && <span>{isUp(view) && view.code ? ", your turn!" : "’s turn"}</span>}
    </h2>
  );
}

export function UndoButton({ view, undo }: { view: TableView; undo(): void }) {
  useKeys({ u: view.can_undo ? undo : undefined });
  return view.can_undo ? (
    <button type="button" class="pill" aria-keyshortcuts="u" onClick={undo}>
      <Icon name="undo" />
      Undo
    </button>
  ) : null;
}
