import type { Schemas, TableView } from "../../api/types";
import { portraitOfSide } from "../table/portraitOfSide";

const PLOT = { left: 36, right: 330, top: 12, bottom: 150 };
const FACE = 16;

/** Each side's chance of winning through the game. At the move on show, each line wears its face. */
export function ChanceChart({
  view,
  review,
  at,
}: {
  view: TableView;
  review: Schemas["GradedReview"];
  at: number;
}) {
  const x = (move: number) =>
    PLOT.left + ((PLOT.right - PLOT.left) * move) / Math.max(1, review.steps.length - 1);
  const y = (chance = 0) => PLOT.bottom - (PLOT.bottom - PLOT.top) * chance;
  const sides = review.players.map(({ name }) => ({ name, ...portraitOfSide(view, name) }));
  return (
    <svg
      class="race race-panel"
      viewBox="0 0 340 162"
      role="img"
      aria-label="Each player’s chance of winning, move by move. The figures follow."
    >
      {[0, 0.5, 1].map((level) => (
        <g key={level}>
          <path class="level" d={`M${PLOT.left} ${y(level)}H${PLOT.right}`} />
          <text x={PLOT.left - 5} y={y(level) + 4} text-anchor="end">
            {100 * level}%
          </text>
        </g>
      ))}
      <path class="cursor" d={`M${x(at)} ${PLOT.top}V${PLOT.bottom}`} />
      {sides.map(({ name, colour }) => (
        <polyline
          key={name}
          stroke={colour}
          stroke-width="1.6"
          points={review.steps.map((step) => `${x(step.move)},${y(step.chances[name])}`).join(" ")}
        />
      ))}
      {sides.map(({ name, colour, drawing }) => (
        <g
          key={name}
          transform={`translate(${x(at) - FACE / 2} ${y(review.steps[at]?.chances[name]) - FACE / 2}) scale(${FACE / 64})`}
        >
          <circle cx="32" cy="32" r="32" fill={colour} />
          {drawing}
        </g>
      ))}
    </svg>
  );
}
