import { Die, TumblingDie } from "../../shared/Die";
import { Icon } from "../../shared/Icon";
import { lie } from "../../shared/play/Dice";
import { useLongPress } from "../../shared/useLongPress";
import type { Roll } from "./types";

export function ThrownDice({ roll }: { roll: Roll }) {
  return (
    <div class="dice" data-status="thrown">
      {roll.dice.map((die, place) => (
        <span key={`${roll.move}-${die.id}`} class="place" style={lie(roll.move, place)}>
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
  /** What the picked wild dice stand for. */
  wildsAs: readonly number[];
  onTap(place: number): void;
  onLongPress?(place: number): void;
}

export function LyingDice({ roll, picked, isPicking, names, wildsAs, onTap, onLongPress }: Props) {
  const pressing = useLongPress(onTap, onLongPress);
  const keptPlaces = roll.dice.flatMap((die, place) => (die.kept || picked.includes(place) ? [place] : []));
  const keptWilds = keptPlaces.filter((place) => roll.dice[place]?.wild);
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
          die.wild && "wild",
          standsFor && `as a ${standsFor}`,
          scores && "scores",
          die.kept && "kept",
        ];
        const shared = {
          class: `place${scores ? " scores-points" : ""}${isKept ? " kept" : ""}`,
          style: lie(roll.move, place),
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
            {die.wild && (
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
            {...pressing(place)}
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
