import type { TableView } from "../../api/types";
import { Face, portraitOf } from "../Face";
import { Icon } from "../Icon";
import { isUp } from "../isUp";
import { ShieldedButton } from "../ShieldedButton";
import { SHIELD_MS } from "../shield";
import "./felt.css";

export function Nameplate({ view, name = view.turn }: { view: TableView; name?: string | null }) {
  return (
    <h2 class="nameplate" key={name}>
      {name && <Face portrait={portraitOf(name, view.seats)} />}
      <span class="clipped">{name === "You" ? "Your turn" : (name ?? "Game over")}</span>
      {name && name !== "You" && <span>{isUp(view) && view.code ? ", your turn!" : "’s turn"}</span>}
    </h2>
  );
}

export function UndoButton({ view, undo }: { view: TableView; undo(): void }) {
  const isBotUp = view.seats.some((seat) => seat.bot && seat.name === view.turn);
  // A bot's moves do not change what would be taken back, and must not keep the button out of reach.
  const meaning = isBotUp ? `bot ${view.seq - view.moves_played}` : view.seq;
  return view.can_undo ? (
    <ShieldedButton class="pill" shortcut="u" meaning={meaning} shieldMs={SHIELD_MS.handover} onPress={undo}>
      <Icon name="undo" />
      Undo
    </ShieldedButton>
  ) : null;
}
