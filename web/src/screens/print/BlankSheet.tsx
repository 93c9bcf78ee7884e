import type { CheckedRules } from "../../api/types";
import { goalInWords, goalOf } from "../../shared/goal";
import { ScoringLines } from "../../shared/ScoringCard";

const PLAYERS = [1, 2, 3, 4, 5, 6];
const ROUNDS_A_PAGE = 30;

export function BlankSheet({ checked: { card, rules } }: { checked: CheckedRules }) {
  const length = Math.min(goalOf(rules).rounds || ROUNDS_A_PAGE, ROUNDS_A_PAGE);
  const rounds = Array.from({ length }, (_, round) => round + 1);
  return (
    <>
      <h2>
        {card.title}
        {goalInWords(rules)}
      </h2>
      <table class="ruled blank" style={{ "--roomy": Math.min(2, ROUNDS_A_PAGE / length) }}>
        <thead>
          <tr>
            <th scope="col">Name</th>
            {PLAYERS.map((player) => (
              <th key={player} scope="col" colSpan={2}>
                <span class="for-readers">Player {player}</span>
              </th>
            ))}
          </tr>
          <tr>
            <th scope="col">Round</th>
            {PLAYERS.map((player) =>
              ["turn", "total"].map((part) => (
                <th key={player + part} scope="col">
                  {part}
                </th>
              )),
            )}
          </tr>
        </thead>
        <tbody>
          {rounds.map((round) => (
            <tr key={round}>
              <th scope="row">{round}</th>
              {PLAYERS.map((player) => ["turn", "total"].map((part) => <td key={player + part} />))}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="crib">
        <ScoringLines card={card} />
      </div>
    </>
  );
}
