import type { Move } from "../../api/types";
import type { Option } from "../../shared/CoachOptions";

/** What was chosen, wherever the dice lie. */
const step = ({ do: kind, dice, combo, face }: Move) =>
  [kind, kind === "keep" ? [...(dice ?? [])].sort() : "", combo, face].join();

/** The place of the best option that begins with these moves. No moves let a chance pass. */
export function optionPlayed(options: readonly Option[], moves: readonly Move[]) {
  const played = moves.map(step);
  return options.findIndex((option) => {
    const steps = option.moves.map(step);
    return !steps.length === !played.length && played.every((one, at) => one === (steps[at] ?? one));
  });
}
