import { useEffect, useRef, useState } from "preact/hooks";
import { PERSONALITIES } from "../../shared/personalities";
import type { ZilchView } from "./types";

const ANSWER_MS = 2200;

/** What a named die has just answered to a pep talk, or else what the table says of it after this roll. */
export function usePepTalk(view: ZilchView) {
  const [answer, setAnswer] = useState<{ text: string; at: number }>();
  const taps = useRef(0);
  useEffect(() => {
    const timer = setTimeout(() => setAnswer(undefined), ANSWER_MS);
    return () => clearTimeout(timer);
  }, [answer]);

  function talkTo(place: number) {
    const die = view.roll?.dice[place]?.id ?? 0;
    const answers = PERSONALITIES[die]?.answers ?? [];
    setAnswer({
      text: `${view.dice_names[die]}: “${answers[taps.current++ % answers.length]}”`,
      at: view.moves_played,
    });
  }
  if (!view.dice_names.length) return {};
  return { talkTo, said: answer?.at === view.moves_played ? answer.text : verdict(view) };
}

function verdict({ roll, dice_names, moves_played, words }: ZilchView) {
  if (!roll?.star || roll.move !== moves_played) return undefined;
  const { die, blamed, again } = roll.star;
  if (blamed && words.consolation) return `${dice_names[die]} says sorry.`;
  return `${dice_names[die]} ${blamed ? "let you down" : "saved the day"}${again ? " again" : ""}${blamed ? "." : "!"}`;
}
