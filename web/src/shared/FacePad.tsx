import { Die } from "./Die";
import "./face-pad.css";
import { IconButton } from "./Icon";
import { play } from "./sound";
import { useKeys } from "./useKeys";

const FACES = [1, 2, 3, 4, 5, 6];

interface Props {
  dice: readonly number[];
  slots: number;
  prompt: string;
  inDialog?: boolean;
  onChange(dice: number[]): void;
}

/** For telling what real dice show: one tap a die. */
export function FacePad({ dice, slots, prompt, inDialog, onChange }: Props) {
  function add(face: number) {
    if (dice.length >= slots) return;
    play("tap");
    onChange([...dice, face]);
  }
  const erase = () => onChange(dice.slice(0, -1));
  useKeys(
    { backspace: erase, ...Object.fromEntries(FACES.map((face) => [face, () => add(face)])) },
    { inDialog },
  );
  return (
    <div class="face-pad">
      <div class="tapped">
        <p role="status">
          {dice.length ? <span class="for-readers">{dice.join(", ")}</span> : <small>{prompt}</small>}
          {dice.length > 0 &&
            Array.from({ length: slots }, (_, place) =>
              dice[place] ? <Die key={place} face={dice[place]} /> : <i key={place} class="slot" />,
            )}
        </p>
        {dice.length > 0 && <IconButton icon="erase" label="Take back the last die" onClick={erase} />}
        {dice.length > 0 && <IconButton icon="close" label="Clear the dice" onClick={() => onChange([])} />}
      </div>
      <div class="face-keys">
        {FACES.map((face) => (
          <button key={face} type="button" aria-label={`Face ${face}`} onClick={() => add(face)}>
            <Die face={face} />
          </button>
        ))}
      </div>
    </div>
  );
}
