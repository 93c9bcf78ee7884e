import type { Schemas } from "../api/types";
import { SmallDice } from "./Die";
import { percent } from "./format";
import { Row } from "./Row";
import { useHold } from "./useHold";
import "./coach-options.css";

const BEST_FEW = 3;
const BRIEF_WAIT_MS = 3000;

export type Option = Schemas["Option"];

/** Those that it keeps, or the one that it has thrown again. */
const diceOf = ({ keep, moves }: Option) => (keep.length ? keep : moves.flatMap(({ face }) => face ?? []));

/** What is not certain is never rounded to 0% or 100%. */
export function chance(win: number, exact: boolean) {
  if (win > 0 && win < 0.001) return "<0.1%";
  if (win > 0.999 && win < 1) return ">99.9%";
  return `${exact ? "" : "≈"}${(100 * win).toFixed(1)}%`;
}

function riskOf({ then, moves, zilch_chance: risk }: Option, zilch: string) {
  // After a Double Down it is still open how many dice are rolled, and for what.
  if (then !== "roll" || moves.at(-1)?.do === "double_down") return undefined;
  return `${risk > 0.99 && risk < 1 ? ">99%" : percent(risk)} to ${zilch}`;
}

export function Thinking() {
  const isBrief = useHold(null, BRIEF_WAIT_MS, { atFirst: true });
  return (
    <p class="thinking" role="status">
      The coach is thinking…
      {!isBrief && <small>Rules that are new to it can take a while.</small>}
    </p>
  );
}

export function Caveat({ doubt }: { doubt: string }) {
  return doubt ? <p class="caveat">These chances are estimates: {doubt}.</p> : null;
}

interface Props {
  advice: Schemas["Advice"];
  /** What the table calls a zilch. */
  zilch: string;
  /** The place of the option that was chosen. Only it and the best few are then shown. */
  picked?: number;
  onPick?(option: Option): void;
}

/** Each way on from a position, with its chance of winning the game. */
export function CoachOptions({ advice, zilch, picked, onPick }: Props) {
  const isShown = (place: number) => picked === undefined || place < BEST_FEW || place === picked;
  return (
    <>
      <p class="why" role="status">
        {advice.why}
      </p>
      <ol class="rows coach-options" aria-label="Each choice, and its chance of winning">
        {advice.options.map(
          (option, place) =>
            isShown(place) && (
              <Row
                key={option.label}
                picture={
                  <span class="win">
                    {chance(option.win, advice.exact)}
                    <small>{place ? "to win" : "best"}</small>
                  </span>
                }
                title={place === picked ? `Your choice: ${option.label}` : option.label}
                detail={riskOf(option, zilch)}
                onClick={onPick && (() => onPick(option))}
                beside={diceOf(option).length > 0 && <SmallDice dice={diceOf(option)} />}
              />
            ),
        )}
      </ol>
      <Caveat doubt={advice.doubt} />
    </>
  );
}
