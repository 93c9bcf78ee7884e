import type { TableView } from "../../api/types";

export const isBot = (view: TableView, name?: string | null) =>
  view.seats.some((seat) => seat.name === name && seat.bot);

/** Such as "Ada, your roll." A bot is spoken of, not to. */
export function turnPrompt(view: TableView, name: string | null | undefined, what = "turn") {
  if (!name) return "";
  if (isBot(view, name)) return `${name}’s turn.`;
  return name === "You" ? `Your ${what}.` : `${name}, your ${what}.`;
}
