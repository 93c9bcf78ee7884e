/** What is said aloud of Zilch, beside its news. */

import type { News } from "../../api/types";
import { capital, points } from "../../shared/format";
import { isBot, turnPrompt } from "../../shared/speech/turnPrompt";
import type { Choice, ZilchView } from "./types";

const sentence = (text: string) => (!text || /[.!]$/.test(text) ? text : `${text}.`);
const joined = (...parts: string[]) => parts.filter(Boolean).map(sentence).join(" ");

/** Such as "Three 4s. Stake 450." */
export function worthOf({ label, gains, stake, need }: Choice) {
  return joined(capital(label), gains ? `Steal ${points(gains)}` : "", `Stake ${points(stake)}`, need);
}

/** Six faces take too long to say, so the prompt names what scores in them. */
export function spoken(view: ZilchView, news: News) {
  if (news.kind === "roll") return "";
  const side = view.sides.find(({ players }) => players.includes(news.by ?? ""));
  const hasTotal = side && news.kind === "bank" && news.move === view.moves_played && !view.over;
  return hasTotal ? joined(news.text, `Total ${points(side.score)}`) : news.text;
}

export function prompt(view: ZilchView) {
  const [best] = view.choices;
  const status = view.roll?.status;
  if (!best || status === "kept") return "";
  // A bot's keep follows at once, and is news.
  if (isBot(view, view.turn)) return status === "open" ? "" : turnPrompt(view, view.turn);
  return status === "open" ? worthOf(best) : joined(turnPrompt(view, view.turn, "roll"), best.need);
}
