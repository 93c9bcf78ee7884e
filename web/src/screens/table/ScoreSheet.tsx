import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Schemas, TableView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import type { Act } from "../../api/useTable";
import { GAMES } from "../../games";
import { Dialog } from "../../shared/Dialog";
import { Face } from "../../shared/Face";
import { points } from "../../shared/format";
import { Icon } from "../../shared/Icon";
import { go } from "../../shared/navigation";
import { Correction } from "./Correction";
import { portraitOfSide } from "./portraitOfSide";
import "./score-sheet.css";

type Cell = Schemas["SheetCell"];

export function ScoreSheet({ view, act, onClose }: { view: TableView; act: Act; onClose(): void }) {
  const fetched = useFetched(async () => ({ seq: view.seq, ...(await api.sheet(view.id)) }), view.seq);
  // A move's number holds only for the sheet that it was read from.
  const [picked, pick] = useState<{ round: number; cell: Cell; seq: number }>();
  const isCorrecting = picked?.seq === view.seq;
  const names = fetched?.names ?? Object.keys(view.scores);
  const table = useRef<HTMLTableElement>(null);
  useEffect(
    () => table.current?.parentElement?.scrollTo({ top: table.current.scrollHeight }),
    [Boolean(fetched), isCorrecting],
  );
  if (isCorrecting) return <Correction view={view} act={act} {...picked} onClose={() => pick(undefined)} />;

  /** What a total gained or lost in a round, apart from the bank. */
  function transferred(round: number, name: string) {
    const cell = fetched?.rounds[round - 1]?.[name];
    if (!cell?.turn || !GAMES[view.game].race) return 0;
    return cell.total - cell.points - (fetched?.rounds[round - 2]?.[name]?.total ?? 0);
  }
  const hasTransfers = fetched?.rounds.some((_, index) => names.some((name) => transferred(index + 1, name)));

  function entry(round: number, name: string, cell?: Cell) {
    if (!cell?.turn || !fetched) return null;
    const isCorrected = view.corrections.some((one) => one.round === round && one.name === name);
    const written = <Written cell={cell} transfer={transferred(round, name)} isCorrected={isCorrected} />;
    return view.can_correct && cell.move ? (
      <button type="button" onClick={() => pick({ round, cell, seq: fetched.seq })}>
        <span class="for-readers">
          Change {name}, round {round}:
        </span>{" "}
        {written}
      </button>
    ) : (
      written
    );
  }

  const footer = (view.can_correct || view.over) && (
    <div class="sheet-tools">
      {view.can_correct && <p class="caveat">Tap a turn to change it.</p>}
      {view.can_correct && view.can_undo && (
        <button type="button" class="pill" onClick={() => act(() => api.undo(view.id, view.seq))}>
          <Icon name="undo" />
          {view.just_corrected ? "Undo the change" : "Undo"}
        </button>
      )}
      {view.over && (
        <button type="button" class="pill" onClick={() => go(`/print/game?id=${view.id}`)}>
          <Icon name="print" />
          Print
        </button>
      )}
    </div>
  );
  return (
    <Dialog title="Score sheet" wide={names.length > 4} footer={footer} onClose={onClose}>
      <table class="score-sheet" data-counts-down={Boolean(fetched?.start)} ref={table}>
        <thead>
          <tr>
            <th scope="col">
              <span class="for-readers">Round</span>
            </th>
            {names.map((name) => (
              <th key={name} scope="col">
                <Face portrait={portraitOfSide(view, name)} />
                <div class="clipped">{name}</div>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {fetched?.rounds.map((round, index) => (
            <tr key={index}>
              <th scope="row">{index + 1}</th>
              {names.map((name) => (
                <td key={name}>{entry(index + 1, name, round[name])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ul class="notes corrections">
        {hasTransfers && <li>In brackets: steals, bets and penalties.</li>}
        {view.corrections.map(({ text }, place) => (
          <li key={place}>{text}</li>
        ))}
      </ul>
    </Dialog>
  );
}

interface WrittenProps {
  cell: Cell;
  transfer?: number;
  isCorrected?: boolean;
}

export function Written({ cell, transfer = 0, isCorrected }: WrittenProps) {
  return (
    <>
      <small data-gained={cell.points > 0} data-lost={cell.points < 0}>
        {cell.turn}
        {transfer !== 0 && <span class="transfer">{` (${transfer > 0 ? "+" : ""}${points(transfer)})`}</span>}
        {isCorrected && <Icon name="pencil" />}
      </small>{" "}
      {points(cell.total)}
    </>
  );
}
