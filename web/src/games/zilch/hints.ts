import { spelled } from "../../shared/format";
import { isNewHint } from "../../shared/Hint";
import { type Choice, diceOf, isForKids, isToldOfRoll, type ZilchView } from "./types";

/** The first hint that fits this moment and has not been shown before. */
export function hintFor(view: ZilchView, choice: Choice | undefined, isMyTurn: boolean) {
  const isPicking = isMyTurn && view.roll?.status === "open";
  const mayHaveScored = isToldOfRoll(view, "miss") || isToldOfRoll(view, "too_much");
  const mayRoll = isPicking && choice && !choice.cannot_roll;
  const mayChoose = mayRoll && !choice.cannot_bank;
  const { zilch } = view.words;
  const hints: [name: string, fits: boolean | undefined, text: string][] = [
    ["roll", isMyTurn && !view.roll, "Roll the dice! The ? above shows what scores."],
    [
      "zilch",
      view.roll?.status === "zilch" && !mayHaveScored,
      `No die scored. That is a ${zilch}: the stake is gone.`,
    ],
    [
      "hot",
      mayRoll && choice?.hot_dice,
      `Keep every die and you get all ${spelled(diceOf(view))} back. The stake stays.`,
    ],
    ["keep", mayChoose && !view.kept.length, "Gold dice score. Bank the points, or roll the rest for more."],
    [
      "risk",
      mayRoll && !choice.hot_dice && view.kept.length > 0,
      "Fewer dice, more risk. A roll that scores nothing loses it all.",
    ],
    ["change", mayRoll && isAfterFirstRound(view), "Tap a gold die to put it back, and roll more dice."],
    [
      "final",
      isMyTurn && view.phase !== "play" && view.sides.length > 1,
      "This is your last turn. Bank only when it is enough!",
    ],
  ];
  if (isForKids(view)) return undefined;
  const [name, , text] = hints.find(([name, fits]) => fits && isNewHint(name)) ?? [];
  return name && text ? { name, text } : undefined;
}

const isAfterFirstRound = (view: ZilchView) => view.round > 1 && view.choices.length > 1;
