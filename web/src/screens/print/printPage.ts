import type { Keys } from "../../api/types";

export type Printable = "strategy" | "blank" | "rules";

/** The rules travel in the address, so that the page can be reloaded or sent on. */
export const printPage = (what: Printable, game: string, rules: Keys) =>
  `/print/${what}?${new URLSearchParams({ game, rules: JSON.stringify(rules) })}`;
