import type { Schemas } from "../../api/types";

export type ZilchView = Schemas["ZilchTableView"];
export type Choice = Schemas["Choice"];
export type Roll = Schemas["RollView"];
export type HouseRule = Schemas["HouseView"];
export type Offer = Schemas["Offer"];

export const diceOf = (view: ZilchView) => view.rules.dice ?? 0;

/** A phone goes by its own player. A shared device or a TV goes by this one, who is usually on turn. */
export function isForKids(view: ZilchView, player = view.turn) {
  const own = view.seats.filter((seat) => seat.mine);
  const seat = own.length === 1 ? own[0] : view.seats.find(({ name }) => name === player);
  return view.rules.preset === "kids" || Boolean(seat?.kids_help);
}

/** Whether the roll on show made news of this kind. */
export const isToldOfRoll = (view: ZilchView, kind: string) =>
  view.news.some((news) => news.kind === kind && news.move === view.roll?.move);
