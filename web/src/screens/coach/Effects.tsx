import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Keys, Schemas } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { Caveat, chance, Thinking } from "../../shared/CoachOptions";
import { points } from "../../shared/format";

// Each new rule set is a solve, so wait until the changes have stopped.
const SETTLE_MS = 700;

export function Figures({ strategy }: { strategy: Schemas["Strategy"] }) {
  const { points_per_turn: perTurn, points_exact, first_player_wins, exact, rounds } = strategy;
  const figures = {
    "Points a turn":
      perTurn === null ? "no limit" : `${points_exact ? "" : "≈"}${points(Math.round(perTurn))}`,
    "Rounds for two": `≈${points(Math.round(rounds))}`,
    "First of two wins": chance(first_player_wins, exact),
  };
  return (
    <dl class="figures">
      {Object.entries(figures).map(([title, value]) => (
        <div key={title}>
          <dt>{title}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What a rule set does, with best play. */
export function Effects({ rules }: { rules: Keys }) {
  const [settled, setSettled] = useState(rules);
  const [problem, setProblem] = useState("");
  const key = JSON.stringify(rules);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(rules), SETTLE_MS);
    setProblem("");
    return () => clearTimeout(timer);
  }, [key]);
  const answer = useFetched(
    async () => ({ key: JSON.stringify(settled), strategy: await api.strategy(settled) }),
    settled,
    (error) => setProblem((error as Error).message),
  );
  return (
    <div class="effects">
      <h3>With best play</h3>
      {answer?.key === key ? (
        <>
          <Figures strategy={answer.strategy} />
          <Caveat doubt={answer.strategy.doubt} />
        </>
      ) : problem ? (
        <p class="caveat">{problem}</p>
      ) : (
        <Thinking />
      )}
    </div>
  );
}
