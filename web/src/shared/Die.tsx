import "./die.css";

/** For each face, the cells of a three-by-three grid that hold a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A game's title, a letter to each of so many dice or more. */
export const lettersOf = (title: string, least = 6) => [
  ...title.toUpperCase().replace(/[ ']/g, "").padEnd(least, "!"),
];

/** A die at rest, one em wide. It shows pips or a letter. */
export function Die({ face }: { face: number | string }) {
  return (
    <span class="die" data-face={face} aria-hidden="true">
      {typeof face === "string" ? (
        <b>{face}</b>
      ) : (
        PIPS[face]?.map((cell) => (
          <i key={cell} style={{ gridArea: `${Math.floor(cell / 3) + 1} / ${(cell % 3) + 1}` }} />
        ))
      )}
    </span>
  );
}

/** A cube in the air, which lands with `face` up. Opposite faces add up to seven. */
export function TumblingDie({ face }: { face: number }) {
  const [side = 0, top = 0] = [1, 2, 3].filter((other) => other !== face && other !== 7 - face);
  return (
    <span class="cube">
      {[face, 7 - face, side, 7 - side, top, 7 - top].map((shown) => (
        <Die key={shown} face={shown} />
      ))}
      <span class="core" />
      <span class="core" />
      <span class="core" />
    </span>
  );
}

export function SmallDice({ dice }: { dice: readonly number[] }) {
  return (
    <span class="small-dice" role="img" aria-label={dice.join(", ")}>
      {dice.map((face, place) => (
        <Die key={place} face={face} />
      ))}
    </span>
  );
}
