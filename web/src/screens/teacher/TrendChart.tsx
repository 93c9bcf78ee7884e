import type { Schemas } from "../../api/types";

type Grade = Schemas["Grade"];
type Band = Schemas["Band"];

const PLOT = { left: 70, right: 328, lane: 30 };

/** A lane for each band, the best on top, and a dot for each game from the oldest on. */
export function TrendChart({ grades, bands }: { grades: readonly Grade[]; bands: readonly Band[] }) {
  function y({ band, given_away: given }: Grade) {
    const lane = bands.findIndex(({ name }) => name === band);
    const least = bands[lane - 1]?.under ?? 0;
    const within = Math.min(1, (given - least) / ((bands[lane]?.under ?? 3 * least) - least));
    return PLOT.lane * (lane + 0.2 + 0.6 * within);
  }
  const x = (at: number) => PLOT.right - ((PLOT.right - PLOT.left) * at) / Math.max(1, grades.length - 1);
  return (
    <svg
      class="trend"
      viewBox={`0 0 340 ${PLOT.lane * bands.length}`}
      role="img"
      aria-label="Each game’s grade, from the oldest to the newest. They are listed below."
    >
      {bands.map(({ name }, lane) => (
        <g key={name}>
          {lane % 2 === 0 && <rect y={PLOT.lane * lane} width="340" height={PLOT.lane} rx="6" />}
          <text x="6" y={PLOT.lane * (lane + 0.5) + 4}>
            {name}
          </text>
        </g>
      ))}
      <polyline points={grades.map((grade, at) => `${x(at)},${y(grade)}`).join(" ")} />
      {grades.map((grade, at) => (
        <circle key={at} cx={x(at)} cy={y(grade)} r={at ? 3.5 : 5.5} />
      ))}
    </svg>
  );
}
