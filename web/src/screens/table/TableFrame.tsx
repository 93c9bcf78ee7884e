import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { TableView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import type { Act } from "../../api/useTable";
import { GAMES } from "../../games";
import { Dialog } from "../../shared/Dialog";
import { IconButton } from "../../shared/Icon";
import { useRemembered } from "../../shared/memory";
import { go } from "../../shared/navigation";
import { Reminder, ScoringCard } from "../../shared/ScoringCard";
import { LeaveLargePrint, useLargePrint } from "../large-print/LargePrint";
import { PaperLinks } from "../print/PaperLinks";
import { TvPanel } from "../room/TvPanel";
import { ScoreSheet } from "./ScoreSheet";
import { TableMenu } from "./TableMenu";
import "./table.css";
import { RedoButton } from "./UndoControls";

interface Props {
  view: TableView;
  /** Left out in the demonstration, which has no menu and no sheet. */
  act?: Act;
  /** In place of the game's own, for a position that is no game. */
  heading?: { title: string; detail?: string; onBack(): void };
  /** Told whether the score sheet or the scoring card is open. */
  onReading?(isReading: boolean): void;
  children: ComponentChildren;
}

/** What surrounds every game: the top bar, its dialogs, and on a big screen the scoring card. */
export function TableFrame({ view, act, heading, onReading, children }: Props) {
  const [open, setOpen] = useState<"menu" | "sheet" | "card">();
  const [muted, setMuted] = useRemembered("muted", false);
  const [wantsLarge] = useLargePrint();
  const isLarge = wantsLarge && Boolean(act);
  const card = useFetched(() => api.rules(view.game, view.rules), [view.rules, open === "card"])?.card;
  const isTv = Boolean(view.code) && !view.seats.some((seat) => seat.mine);
  const { cardTitle, subtitle } = GAMES[view.game];
  const close = () => setOpen(undefined);
  useLayoutEffect(() => {
    onReading?.(open === "sheet" || open === "card");
    return () => onReading?.(false);
  }, [open]);
  return (
    <main
      class="table"
      data-of={view.game}
      data-large={isLarge}
      data-tv={isTv}
      data-crowded={Object.keys(view.scores).length > 4}
    >
      <div class="top-bar">
        {act ? (
          <IconButton icon="menu" label="Menu" onClick={() => setOpen("menu")} />
        ) : heading ? (
          <IconButton icon="back" label="Back" onClick={heading.onBack} />
        ) : (
          <IconButton icon="back" label="Back to the start" onClick={() => go("/")} />
        )}
        <h1 class={isLarge ? "for-readers" : undefined}>
          {heading?.title ?? view.title} <small class="clipped">{heading?.detail ?? subtitle(view)}</small>
        </h1>
        {isLarge && <LeaveLargePrint />}
        {act && <RedoButton view={view} act={act} />}
        <IconButton
          icon={muted ? "muted" : "sound"}
          label={muted ? "Turn sound on" : "Mute"}
          onClick={() => setMuted(!muted)}
        />
        {act && <IconButton icon="sheet" label="Score sheet" onClick={() => setOpen("sheet")} />}
        <IconButton icon="card" label={cardTitle} onClick={() => setOpen("card")} />
      </div>
      {children}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so a keyboard must reach it */}
      <section class="side-card" aria-label="Scoring card" tabIndex={0}>
        <h2 class="label">{cardTitle}</h2>
        {card && <Reminder card={card} />}
      </section>
      {isTv && <TvPanel view={view} card={card} />}
      {open === "menu" && act && <TableMenu view={view} act={act} onClose={close} />}
      {open === "sheet" && act && <ScoreSheet view={view} act={act} onClose={close} />}
      {open === "card" && (
        <Dialog title={cardTitle} footer={<PaperLinks game={view.game} rules={view.rules} />} onClose={close}>
          {card && <ScoringCard card={card} />}
        </Dialog>
      )}
    </main>
  );
}
