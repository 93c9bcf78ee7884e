import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Schemas, TableView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import type { Act } from "../../api/useTable";
import { GAMES } from "../../games";
import { Dialog } from "../../shared/Dialog";
import { Face } from "../../shared/Face";
import { Icon } from "../../shared/Icon";
import { go } from "../../shared/navigation";
import { Correction } from "./Correction";
import { portraitOfSide } from "./portraitOfSide";
import { UndoControls } from "./UndoControls";
import { Written } from "./Written";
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

  function entry(round: number, name: string, cell?: Cell) {
    if (!cell || !fetched) return null;
    const written = <Written sheet={fetched} round={round} name={name} />;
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
      {view.can_correct && GAMES[view.game].realDice && <p class="caveat">Tap a turn to change it.</p>}
      <UndoControls view={view} act={act} />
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
      <table
        class="score-sheet"
        data-counts-down={Boolean(fetched?.start)}
        data-counts-against={Boolean(GAMES[view.game].countsAgainst?.(view))}
        ref={table}
      >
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
        {fetched?.legend && <li>{fetched.legend}</li>}
        {fetched?.corrections.map(({ text }, place) => (
          <li key={place}>{text}</li>
        ))}
      </ul>
    </Dialog>
  );
}
