import { Die, TumblingDie } from "../Die";
import { Icon } from "../Icon";
import "./dice.css";

/** From -1 to 1, and the same for a die whenever its roll is drawn, so that it lies still. */
const scatter = (move: number, place: number, salt: number) =>
  Math.sin(move * 12.9 + place * 78.2 + salt * 37.7);

export function lie(move: number, place: number) {
  const direction = scatter(move, place, 1) > 0 ? 1 : -1;
  return {
    "--tilt": `${scatter(move, place, 0) * 9}deg`,
    "--from-x": `${scatter(move, place, 2) * 1.2}em`,
    "--spin-x": `${-520 + scatter(move, place, 3) * 160}deg`,
    "--spin-y": `${direction * 380 + scatter(move, place, 4) * 120}deg`,
    "--flight": `${580 + scatter(move, place, 5) * 90}ms`,
  };
}

export function WaitingDice({ letters }: { letters: readonly string[] }) {
  return (
    <div class="dice" data-status="waiting">
      {letters.map((letter, place) => (
        <span key={place} class="place" style={{ "--tilt": `${Math.sin(place * 2.3 + 4) * 8}deg` }}>
          <Die face={letter} />
        </span>
      ))}
    </div>
  );
}

interface Props {
  /** A 0 is an empty place. */
  dice: readonly number[];
  /** The number of the move that threw them. */
  move: number;
  /** The places of those that are in the air. */
  flying?: readonly number[];
  marked?: readonly number[];
  /** They belong to a turn that is over. */
  past?: boolean;
  onTap?(place: number): void;
}

/** A few dice in one row. */
export function DiceRow({ dice, move, flying, marked = [], past, onTap }: Props) {
  if (!dice.length) return <WaitingDice letters={[..."ROLL"]} />;
  const status = flying ? "thrown" : past ? "past" : "lying";
  return (
    <div class="dice in-a-row" data-status={status} style={{ "--count": Math.max(3, dice.length) }}>
      {dice.map((face, place) => {
        const isMarked = marked.includes(place);
        const shared = {
          class: `place${isMarked ? " kept" : ""}`,
          style: lie(move, place),
          "aria-label": `Die ${place + 1}: ${flying ? "rolling" : face ? `a ${face}` : "to be rolled"}`,
        };
        const drawn = flying?.includes(place) ? <TumblingDie face={face} /> : <Die face={face || "?"} />;
        return onTap && face && !flying ? (
          <button key={place} type="button" aria-pressed={isMarked} onClick={() => onTap(place)} {...shared}>
            {drawn}
            <span class="tick">
              <Icon name={isMarked ? "check" : "plus"} />
            </span>
          </button>
        ) : (
          <span key={place} role="img" {...shared}>
            {drawn}
          </span>
        );
      })}
    </div>
  );
}

export const placesOf = (dice: readonly number[], fits: (face: number) => boolean = () => true) =>
  dice.flatMap((face, place) => (fits(face) ? [place] : []));

export const toggled = (places: readonly number[], place: number) =>
  places.includes(place) ? places.filter((other) => other !== place) : [...places, place];
