import type { TableView } from "../../api/types";
import { Face, portraitOf } from "../Face";
import { Icon } from "../Icon";
import { isUp } from "../isUp";
import { useKeys } from "../useKeys";
import "./felt.css";

export function Nameplate({ view, name = view.turn }: { view: TableView; name?: string | null }) {
  return (
    <h2 class="nameplate" key={name}>
      {name && <Face portrait={portraitOf(name, view.seats)} />}
      <span class="clipped">{name ?? "Game over"}</span>
      {name && <span>{isUp(view) && view.code ? ", your turn!" : "’s turn"}</span>}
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
