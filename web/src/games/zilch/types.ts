import type { Schemas } from "../../api/types";

export type ZilchView = Schemas["ZilchTableView"];
export type Choice = Schemas["Choice"];
export type Roll = Schemas["RollView"];
export type HouseRule = Schemas["HouseView"];
export type Offer = Schemas["Offer"];

export const isForKids = (view: ZilchView) => view.rules.preset === "kids";
