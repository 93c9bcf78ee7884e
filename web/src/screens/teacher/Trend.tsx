import { api } from "../../api/client";
import type { Schemas } from "../../api/types";
import { counted } from "../../shared/format";
import { Scale } from "./Grades";
import { givenAway } from "./givenAway";
import { TrendChart } from "./TrendChart";
import { useAsked } from "./useAsked";
import { Waiting } from "./Waiting";

/** One player's grades together. The newest is first. */
export function Trend({ grades, exact }: { grades: readonly Schemas["Grade"][]; exact: boolean }) {
  const games = grades.map(({ decisions, given_away }) => ({ decisions, given_away }));
  const { answer: trend, ...waiting } = useAsked(() => api.trend(games), JSON.stringify(games));
  if (!trend) return <Waiting {...waiting} />;
  const { halves } = trend;
  return (
    <>
      <h2 class="grade">
        Over {counted(grades.length, "game")} <span class="band">{trend.band}</span>
      </h2>
      <TrendChart grades={grades} bands={trend.bands} />
      <p>
        On average, a decision gave away {givenAway(trend.given_away, exact)} of a win.
        {halves &&
          ` In the last ${halves.games} games it was ${givenAway(halves.newer, exact)}, and in the ${halves.games} before, ${givenAway(halves.older, exact)}.`}
      </p>
      <Scale bands={trend.bands} />
    </>
  );
}
