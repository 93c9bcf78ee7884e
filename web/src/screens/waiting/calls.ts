import type { Schemas, TableView } from "../../api/types";
import { points } from "../../shared/format";

export type Forecasts = Schemas["ForecastsView"];
export type Says = Schemas["Forecast"]["says"];

export const CALLS: Says[] = ["safe", "fail"];

export const wordFor = (says: Says, { failure }: Forecasts) => `${says === "safe" ? "Safe" : failure}!`;

export const whoSays = (says: Says, { waiting }: Forecasts) =>
  Object.keys(waiting).filter((name) => waiting[name] === says);

export const signed = (value: number) => `${value > 0 ? "+" : ""}${points(value)}`;

export const isMine = (name: string, { seats }: TableView) =>
  seats.some((seat) => seat.mine && seat.name === name);
