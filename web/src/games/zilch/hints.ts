import { isNewHint } from "../../shared/Hint";
import { type Choice, isForKids, type ZilchView } from "./types";

/** The first hint that fits this moment and has not been shown before. */
export function hintFor(view: ZilchView, choice: Choice | undefined, isMyTurn: boolean) {
  const isPicking = isMyTurn && view.roll?.status === "open";
  const missedCall = view.news.some((news) => news.kind === "miss" && news.move === view.roll?.move);
  const { zilch } = view.words;
  const hints: [name: string, fits: boolean | undefined, text: string][] = [
    ["roll", isMyTurn && !view.roll, "Roll the dice! The ? above shows what scores."],
    [
      "zilch",
      view.roll?.status === "zilch" && !missedCall,
      `No die scored. That is a ${zilch}: the stake is gone.`,
    ],
    ["hot", isPicking && choice?.hot_dice, "Keep every die and you get all six back. The stake stays."],
    ["keep", isPicking && !view.kept.length, "Gold dice score. Bank the points, or roll the rest for more."],
    [
      "risk",
      isPicking && view.kept.length > 0,
      "Fewer dice, more risk. A roll that scores nothing loses it all.",
    ],
    ["change", isPicking && isAfterFirstRound(view), "Tap a gold die to put it back, and roll more dice."],
    ["final", isMyTurn && view.phase !== "play", "This is your last turn. Bank only when it is enough!"],
  ];
  if (isForKids(view)) return undefined;
  const [name, , text] = hints.find(([name, fits]) => fits && isNewHint(name)) ?? [];
  return name && text ? { name, text } : undefined;
}

const isAfterFirstRound = (view: ZilchView) => view.round > 1 && view.choices.length > 1;
