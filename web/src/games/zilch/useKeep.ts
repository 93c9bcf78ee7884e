import { useState } from "preact/hooks";
import { useWeighed } from "../../api/weighed";
import { useWeighing } from "../../api/weighing";
import { isUp } from "../../shared/isUp";
import { toggled } from "../../shared/play/Dice";
import type { Choice, ZilchView } from "./types";

interface Keep {
  isMyTurn: boolean;
  /** The places of the dice that the player has picked, here or on their own device. */
  places: readonly number[];
  /** The server's choice that they match. */
  choice?: Choice;
  /** Why there is no choice to play. */
  obstacle: string;
  toggle?(place: number): void;
}

export function useKeep(view: ZilchView): Keep {
  const keep = useOwnKeep(view);
  useWeighing(view, keep.toggle && (keep.choice?.keep ?? null));
  const weighed = useWeighed(view);
  const choice = weighed?.dice && !keep.isMyTurn ? choiceOf(view, weighed.dice) : undefined;
  return choice ? { ...keep, places: weighed?.at ?? choice.at, choice } : keep;
}

function choiceOf({ choices }: ZilchView, faces: readonly (number | undefined)[]) {
  const inOrder = (dice: typeof faces) => [...dice].sort().join();
  return choices.find(({ keep }) => keep?.dice && inOrder(keep.dice) === inOrder(faces));
}

function useOwnKeep(view: ZilchView): Keep {
  const [own, setOwn] = useState<{ roll: string; places: number[] }>();
  const isMyTurn = isUp(view);
  const roll = view.roll?.status === "open" ? view.roll : undefined;
  const best = view.choices[0];
  if (!roll || !best || !isMyTurn) {
    const obstacle = view.over ? "The game is over." : "It is not your turn.";
    return { isMyTurn, places: [], choice: roll ? undefined : best, obstacle };
  }

  // After an undo, other real dice can come under the same move's number.
  const thisRoll = `${roll.move} ${roll.dice.map((die) => die.face)}`;
  const places = own?.roll === thisRoll ? own.places : best.at;
  const faces = places.map((place) => roll.dice[place]?.face);
  const matched = choiceOf(view, faces);
  return {
    isMyTurn,
    places,
    choice: matched?.keep ? { ...matched, keep: { ...matched.keep, at: places } } : undefined,
    obstacle: places.length ? view.keep_rule : "Tap a scoring die to keep it.",
    toggle: (place) =>
      setOwn({
        roll: thisRoll,
        places: toggled(places, place),
      }),
  };
}
