import type { Schemas } from "../../api/types";

export type ZilchView = Schemas["ZilchTableView"];
export type Choice = Schemas["Choice"];
export type Roll = Schemas["RollView"];
export type HouseRule = Schemas["HouseView"];
export type Offer = Schemas["Offer"];

export const diceOf = (view: ZilchView) => view.rules.dice ?? 0;

export const isForKids = (view: ZilchView) => view.rules.preset === "kids";

/** Whether the roll on show made news of this kind. */
export const isToldOfRoll = (view: ZilchView, kind: string) =>
  view.news.some((news) => news.kind === kind && news.move === view.roll?.move);
