import type { Schemas } from "../../api/types";

export type ZilchView = Schemas["ZilchTableView"];
export type Choice = Schemas["Choice"];
export type Roll = Schemas["RollView"];
