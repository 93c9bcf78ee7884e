import type { ComponentChildren } from "preact";
import type { TableView } from "../../api/types";
import { Face, portraitOf } from "../Face";
import { inTeamColour } from "../teams";
import "./scores.css";

export interface Standing {
  name: string;
  /** Of a team. */
  players?: readonly string[];
  score: ComponentChildren;
  /** From 0 to 1. */
  progress: number;
  /** Why they play no more. */
  gone?: string | false;
}

/** In seat order, always. */
export function Scores({ view, standings }: { view: TableView; standings: Standing[] }) {
  const count = standings.length;
  return (
    <ol
      class="scores"
      aria-label="Scores"
      data-crowd={count > 6 ? "many" : count > 2 ? "some" : "few"}
      data-count={count}
      data-party={count > 12}
      style={{ "--sides": count > 12 ? count / 2 + 2 : count }}
    >
      {standings.map(({ name, players = [name], score, progress, gone }) => {
        const up = players.find((player) => view.up.includes(player));
        const portrait = inTeamColour(portraitOf(up ?? players[0] ?? "", view.seats), name, players);
        const seats = view.seats.filter((seat) => players.includes(seat.name));
        const absence =
          gone ||
          (seats.some((seat) => seat.stand_in)
            ? "bot"
            : seats.some((seat) => seat.away && !seat.mine) && "away");
        return (
          <li
            key={name}
            aria-current={Boolean(up)}
            data-gone={gone || undefined}
            style={{ "--seat": portrait.colour, "--progress": Math.min(1, Math.max(0, progress)) }}
          >
            <Face portrait={portrait} />
            <span class="score-name clipped">
              {gone ? <s>{name}</s> : name}
              {players[0] !== name && <small> {players.join(", ")}</small>}
            </span>
            <strong>
              {score}
              {absence && <small class="absence">{absence}</small>}
            </strong>
          </li>
        );
      })}
    </ol>
  );
}

interface Tally {
  full: number;
  unit(score: number): ComponentChildren;
  isOut?(name: string, score: number): boolean;
}

/** For a game in which each player has so many of something. */
export function tallies(view: TableView, { full, unit, isOut }: Tally): Standing[] {
  return Object.entries(view.scores).map(([name, score]) => ({
    name,
    score: (
      <>
        {score} <span class="unit">{unit(score)}</span>
      </>
    ),
    progress: score / full,
    gone: view.playing.includes(name) ? isOut?.(name, score) && "out" : "left",
  }));
}
