import type { CheckedRules } from "../../api/types";
import { points } from "../../shared/format";
import { ScoringLines } from "../../shared/ScoringCard";

const PLAYERS = [1, 2, 3, 4, 5, 6];
const ROUNDS = Array.from({ length: 18 }, (_, round) => round + 1);

export function BlankSheet({ checked: { card, rules } }: { checked: CheckedRules }) {
  return (
    <>
      <h2>
        {card.title}
        {"target" in rules && ` to ${points(Number(rules.target))}`}
      </h2>
      <table class="ruled blank">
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
          {ROUNDS.map((round) => (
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
