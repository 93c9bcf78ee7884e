import { Face, portraitOf } from "../../shared/Face";
import { points } from "../../shared/format";
import "./scores.css";
import type { ZilchView } from "./types";

export function Scores({ view }: { view: ZilchView }) {
  const count = view.sides.length;
  return (
    <ol
      class="scores"
      aria-label="Scores"
      data-crowd={count > 6 ? "many" : count > 2 ? "some" : "few"}
      data-count={count}
      style={{ "--sides": count }}
    >
      {view.sides.map((side) => {
        const isUp = side.players.includes(view.turn ?? "");
        const portrait = portraitOf((isUp ? view.turn : side.players[0]) ?? "", view.seats);
        const seats = view.seats.filter((seat) => side.players.includes(seat.name));
        const absence = side.left
          ? "left"
          : seats.some((seat) => seat.stand_in)
            ? "bot"
            : seats.some((seat) => seat.away) && "away";
        const progress = Math.min(1, Math.max(0, side.score / (view.rules.target ?? 1)));
        return (
          <li
            key={side.name}
            aria-current={isUp}
            style={{ "--seat": portrait.colour, "--progress": progress }}
          >
            <Face portrait={portrait} />
            <span class="score-name clipped">
              {side.left ? <s>{side.name}</s> : side.name}
              {side.players[0] !== side.name && <small> {side.players.join(", ")}</small>}
            </span>
            <strong>
              {points(side.score)}
              {absence && <small class="absence">{absence}</small>}
            </strong>
          </li>
        );
      })}
    </ol>
  );
}
