import { useEffect, useRef, useState } from "preact/hooks";
import type { Reaction, TableView } from "../../api/types";
import { Face, portraitOf } from "../../shared/Face";
import { play } from "../../shared/sound";
import "./room.css";

const SHOWN_MS = 2600;

export const REACTIONS: Record<Reaction, string> = {
  cheer: "Nice!",
  dare: "Roll it!",
  jeer: "Chicken!",
  ouch: "Ouch!",
};

/** Cheers and jeers float up over the table on every screen. */
export function Reactions({ view }: { view: TableView }) {
  const newest = view.reactions.at(-1)?.number ?? 0;
  const [shownUpTo, setShownUpTo] = useState(newest);
  const first = useRef(newest);
  useEffect(() => {
    if (newest === first.current) return;
    play("tap");
    setTimeout(() => setShownUpTo((before) => Math.max(before, newest)), SHOWN_MS);
  }, [newest]);
  return (
    <ul class="reactions" aria-live="polite">
      {view.reactions
        .filter((reaction) => reaction.number > shownUpTo)
        .map(({ number, by, kind }) => (
          <li key={number}>
            <Face portrait={portraitOf(by, view.seats)} />
            <span class="for-readers">{by}: </span>
            {REACTIONS[kind as Reaction]}
          </li>
        ))}
    </ul>
  );
}
