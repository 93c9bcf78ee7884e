import { useState } from "preact/hooks";
import type { Choice, ZilchView } from "./types";

/** The dice that the player has picked, and the server's choice that they match, if any. */
export function useKeep(view: ZilchView) {
  const [own, setOwn] = useState<{ roll: number; places: number[] }>();
  const roll = view.roll?.status === "open" ? view.roll : undefined;
  const best = view.choices[0];
  if (!roll || !best) return { places: [], choice: best, toggle: undefined };

  const places = own?.roll === roll.move ? own.places : best.at;
  const facesAt = (at: number[]) =>
    at
      .map((place) => roll.dice[place]?.face)
      .sort()
      .join();
  const matched = view.choices.find((one) => facesAt(one.at) === facesAt(places));
  const choice: Choice | undefined = matched?.keep
    ? { ...matched, keep: { ...matched.keep, at: places } }
    : undefined;

  function toggle(place: number) {
    const changed = places.includes(place) ? places.filter((other) => other !== place) : [...places, place];
    if (roll) setOwn({ roll: roll.move, places: changed });
  }
  return { places, choice, toggle };
}
