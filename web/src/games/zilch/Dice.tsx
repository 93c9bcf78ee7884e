import { Die, lettersOf, TumblingDie } from "../../shared/Die";
import { Icon } from "../../shared/Icon";
import "./dice.css";
import type { Roll } from "./types";

/** From -1 to 1, and the same for a die whenever its roll is drawn, so that it lies still. */
const scatter = (roll: Roll, place: number, salt: number) =>
  Math.sin(roll.move * 12.9 + place * 78.2 + salt * 37.7);

function lie(roll: Roll, place: number) {
  const direction = scatter(roll, place, 1) > 0 ? 1 : -1;
  return {
    "--tilt": `${scatter(roll, place, 0) * 9}deg`,
    "--from-x": `${scatter(roll, place, 2) * 1.2}em`,
    "--spin-x": `${-520 + scatter(roll, place, 3) * 160}deg`,
    "--spin-y": `${direction * 380 + scatter(roll, place, 4) * 120}deg`,
    "--flight": `${580 + scatter(roll, place, 5) * 90}ms`,
  };
}

export function WaitingDice({ title }: { title: string }) {
  return (
    <div class="dice" data-status="waiting">
      {lettersOf(title).map((letter, place) => (
        <span key={place} class="place" style={{ "--tilt": `${Math.sin(place * 2.3 + 4) * 8}deg` }}>
          <Die face={letter} />
        </span>
      ))}
    </div>
  );
}

export function ThrownDice({ roll }: { roll: Roll }) {
  return (
    <div class="dice" data-status="thrown">
      {roll.dice.map((die, place) => (
        <span key={`${roll.move}-${die.id}`} class="place" style={lie(roll, place)}>
          {(roll.rethrown ?? place) === place ? <TumblingDie face={die.face} /> : <Die face={die.face} />}
        </span>
      ))}
    </div>
  );
}

interface Props {
  roll: Roll;
  picked: readonly number[];
  /** Whether a tap changes the keep. */
  isPicking: boolean;
  names: readonly string[];
  wild: number;
  /** What the picked wild dice stand for. */
  wildsAs: readonly number[];
  onTap(place: number): void;
}

export function LyingDice({ roll, picked, isPicking, names, wild, wildsAs, onTap }: Props) {
  const keptPlaces = roll.dice.flatMap((die, place) => (die.kept || picked.includes(place) ? [place] : []));
  const keptWilds = keptPlaces.filter((place) => roll.dice[place]?.face === wild);
  return (
    <div class="dice" data-status={roll.status}>
      {roll.dice.map((die, place) => {
        const isKept = keptPlaces.includes(place);
        const scores = roll.status === "open" && die.scores;
        const standsFor = wildsAs[keptWilds.indexOf(place)];
        const name = names[die.id];
        const told = [
          name,
          `a ${die.face}`,
          die.face === wild && "wild",
          standsFor && `as a ${standsFor}`,
          scores && "scores",
          die.kept && "kept",
        ];
        const shared = {
          class: `place${scores ? " scores-points" : ""}${isKept ? " kept" : ""}`,
          style: lie(roll, place),
          "aria-label": `Die ${place + 1}: ${told.filter(Boolean).join(", ")}`,
        };
        const drawn = (
          <>
            <Die face={die.face} />
            {(isKept || (scores && isPicking)) && (
              <span class="tick">
                <Icon name={isKept ? "check" : "plus"} />
              </span>
            )}
            {die.face === wild && (
              <span class="wild" aria-hidden="true">
                {standsFor ? <Die face={standsFor} /> : <Icon name="star" />}
              </span>
            )}
            {name && <span class="die-name clipped" data-name={name} />}
          </>
        );
        return isPicking || name ? (
          <button
            key={die.id}
            type="button"
            aria-pressed={isPicking ? isKept : undefined}
            onClick={() => onTap(place)}
            {...shared}
          >
            {drawn}
          </button>
        ) : (
          <span key={die.id} role="img" {...shared}>
            {drawn}
          </span>
        );
      })}
    </div>
  );
}
