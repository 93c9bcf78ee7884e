import { useEffect, useRef } from "preact/hooks";
import { api } from "../../api/client";
import type { TableView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { Dialog } from "../../shared/Dialog";
import { Face } from "../../shared/Face";
import { points } from "../../shared/format";
import { portraitOfSide } from "./portraitOfSide";
import "./score-sheet.css";

export function ScoreSheet({ view, onClose }: { view: TableView; onClose(): void }) {
  const sheet = useFetched(() => api.sheet(view.id), view.seq);
  const names = sheet?.names ?? Object.keys(view.scores);
  const table = useRef<HTMLTableElement>(null);
  useEffect(
    () => table.current?.parentElement?.scrollTo({ top: table.current.scrollHeight }),
    [Boolean(sheet)],
  );
  return (
    <Dialog title="Score sheet" wide={names.length > 4} onClose={onClose}>
      <table class="score-sheet" ref={table}>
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
          {sheet?.rounds.map((round, index) => (
            <tr key={index}>
              <th scope="row">{index + 1}</th>
              {names.map((name) => {
                const cell = round[name];
                return (
                  <td key={name}>
                    {cell?.turn && (
                      <>
                        <small data-gained={cell.turn.startsWith("+")}>{cell.turn}</small>{" "}
                        {points(cell.total)}
                      </>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
