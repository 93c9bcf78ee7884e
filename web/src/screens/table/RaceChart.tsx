import type { TableView } from "../../api/types";
import { GAMES } from "../../games";
import { points } from "../../shared/format";
import { portraitOfSide } from "./portraitOfSide";

const FACE = 20;

/** As much of a score sheet as the chart needs. */
export interface Race {
  start: number;
  head_start: Record<string, number>;
  rounds: Record<string, { total: number }>[];
}

export function RaceChart({ view, sheet, tall }: { view: TableView; sheet: Race; tall?: boolean }) {
  const [width, height] = tall ? [210, 230] : [340, 170];
  const plot = { left: 44, right: width - 42, top: 14, bottom: height - 24 };
  const race = GAMES[view.game].race;
  // With no target, the upper line is the best score.
  const goal = race ? race.goal(view) || Math.max(0, ...Object.values(view.scores)) : sheet.start;
  const rounds = sheet.rounds.length;
  const lines = Object.entries(view.scores)
    .map(([name, score]) => ({
      name,
      score,
      totals: [
        sheet.start + (sheet.head_start[name] ?? 0),
        ...sheet.rounds.map((round) => round[name]?.total ?? 0),
      ],
    }))
    .sort((one, other) => other.score - one.score);
  const totals = lines.flatMap((line) => line.totals);
  const low = totals.reduce((least, total) => Math.min(least, total), 0);
  const high = totals.reduce((most, total) => Math.max(most, total), Math.max(1, goal));
  const x = (round: number) => plot.left + ((plot.right - plot.left) * round) / rounds;
  const y = (total: number) => plot.bottom - ((plot.bottom - plot.top) * (total - low)) / (high - low);

  // Each line ends in its player's face. Faces that would overlap move apart, top to bottom.
  const gap = Math.min(FACE, (height - FACE - 4) / lines.length);
  let above = Number.NEGATIVE_INFINITY;
  const faceHeights = lines.map((line, rank) => {
    above = Math.min(
      Math.max(y(line.score), above + gap),
      height - FACE / 2 - gap * (lines.length - 1 - rank),
    );
    return above;
  });

  return (
    <svg
      class="race"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label="The race, round by round. The score sheet has its figures."
    >
      {[...new Set([0, goal])].map((level) => (
        <g key={level}>
          <path class="level" d={`M${plot.left} ${y(level)}H${plot.right}`} />
          <text x={plot.left - 5} y={y(level) + 4} text-anchor="end">
            {points(level)}
          </text>
        </g>
      ))}
      <text x={(plot.left + plot.right) / 2} y={height - 6} text-anchor="middle">
        {rounds === 1 ? "1 round" : `${rounds} rounds`}
      </text>
      {lines
        .map(({ name, totals, score }, rank) => {
          const { colour, drawing } = portraitOfSide(view, name);
          const [faceX, faceY] = [
            plot.right + 12 + (gap < FACE ? (rank % 2) * 10 : 0),
            faceHeights[rank] ?? 0,
          ];
          return (
            <g key={name}>
              <polyline
                class="run"
                stroke={colour}
                pathLength="1"
                points={totals.map((total, round) => `${x(round)},${y(total)}`).join(" ")}
              />
              <path
                class="leader"
                stroke={colour}
                d={`M${plot.right} ${y(score)}L${faceX + FACE / 2} ${faceY}`}
              />
              <g transform={`translate(${faceX} ${faceY - FACE / 2}) scale(${FACE / 64})`}>
                <circle cx="32" cy="32" r="32" fill={colour} />
                {drawing}
              </g>
            </g>
          );
        })
        .reverse()}
    </svg>
  );
}
