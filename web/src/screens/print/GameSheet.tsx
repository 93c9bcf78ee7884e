import { api } from "../../api/client";
import { useFetched } from "../../api/useFetched";
import { counted, listed, points, when } from "../../shared/format";
import { Icon } from "../../shared/Icon";
import { Written } from "../table/Written";

// In points, what A4 and Letter both leave for the rounds; and in ems, what a cell takes.
const ROOM = { width: 500, height: 520 };
const CELL = { width: 4, widthWithTransfer: 6, height: 2.45 };
const LARGEST_TYPE = 12;
const MOST_MENDS_LISTED = 4;
const POINTS_A_LINE = 16;

/** The rounds in as many blocks, side by side, as allow the largest type on one page. */
function layOut(rounds: number, sides: number, cellWidth: number, linesBelow: number) {
  const height = ROOM.height - linesBelow * POINTS_A_LINE;
  const ways = Array.from({ length: 12 }, (_, place) => {
    const blocks = place + 1;
    const rows = Math.ceil(rounds / blocks);
    const across = ROOM.width / (blocks * (sides * cellWidth + 3));
    return { blocks, rows, type: Math.min(LARGEST_TYPE, across, height / ((rows + 2) * CELL.height)) };
  });
  return ways.reduce((best, way) => (way.type > best.type ? way : best));
}

export function GameSheet({ id, onError }: { id: string; onError(error: unknown): void }) {
  const view = useFetched(() => api.view(id), id, onError);
  const sheet = useFetched(() => api.sheet(id), id, onError);
  if (!view || !sheet) return null;
  const { names, rounds, legend, corrections } = sheet;
  const mends = corrections.slice(-MOST_MENDS_LISTED).map(({ text }) => text);
  const unlisted = corrections.length - mends.length;
  if (unlisted) mends.push(`And ${counted(unlisted, "earlier change")}.`);
  const cellWidth = legend ? CELL.widthWithTransfer : CELL.width;
  const { blocks, rows, type } = layOut(
    rounds.length,
    names.length,
    cellWidth,
    mends.length + (legend ? 3 : 1),
  );
  const standings = Object.entries(view.scores).map(([name, score]) => `${name} ${points(score)}`);
  return (
    <>
      <h2>
        {view.title}
        {view.abandoned && ": abandoned"}
        {view.winners.length > 0 &&
          `: ${view.winners.length > 3 ? "a shared win" : `${listed(view.winners)} won`}`}
      </h2>
      <p class="final-scores">
        {standings.join(" · ")}
        <br />
        {sheet.played_at !== null && when(sheet.played_at)}
      </p>
      <div
        class="blocks"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so a keyboard must reach it
        tabIndex={0}
        style={{ "--sides": names.length, "--cell": `${cellWidth}em`, "--type": `${type}pt` }}
      >
        {Array.from({ length: blocks }, (_, block) => (
          <table key={block} class="ruled">
            <thead>
              <tr>
                <th scope="col">
                  <span class="for-readers">Round</span>
                </th>
                {names.map((name) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rounds.slice(block * rows, (block + 1) * rows).map((_, row) => (
                <tr key={row}>
                  <th scope="row">{block * rows + row + 1}</th>
                  {names.map((name) => (
                    <td key={name}>
                      <Written sheet={sheet} round={block * rows + row + 1} name={name} />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
      {legend && <p class="final-scores">{legend}</p>}
      {mends.length > 0 && (
        <p class="final-scores">
          <Icon name="pencil" /> {mends.join(" ")}
        </p>
      )}
      <p class="final-scores">{sheet.honours.map(({ title, who, text }) => `${title}: ${who}, ${text}. `)}</p>
    </>
  );
}
