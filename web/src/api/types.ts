import type { components } from "./schema";

export type Schemas = components["schemas"];

/** For each question, the options that were chosen, each with what was typed for it. */
export type Answers = Record<string, Record<string, string[]>>;
export type Card = Schemas["Card"];
export type CheckedRules = Schemas["CheckedRules"];
export type FormProblem = Schemas["FormProblem"];
export type GameChoice = Schemas["GameChoice"];
/** Rules, as their keys and values. */
export type Keys = Record<string, unknown>;
export type Preset = Schemas["PresetView"];
export type Signal = Schemas["Signal"]["do"];
export type ListedGame = Schemas["ListedGame"];
export type Menu = Schemas["Menu"];
export type Move = Schemas["Move-Input"];
export type News = Schemas["News"];
export type Player = Schemas["Player"];
export type Seat = Schemas["SeatView"];
export type Sheet = Schemas["Sheet"];

/** The union of every game's view at a table. */
export type TableView = Schemas[`${"Zilch" | "Bunco" | "Liars" | "Martinetti" | "Chicago"}TableView`];
export type LobbyView = Schemas["LobbyView"];
export type AnyView = TableView | LobbyView;

export type LobbyChange = Schemas[
  | "AddBot"
  | "MoveSeat"
  | "MakeTeams"
  | "ChangeTeam"
  | "SetRules"
  | "HelpSeat"
  | "RollOff"];
export type Reaction = Schemas["React"]["kind"];

/** As in `zilch/pocket/backup.py`, whose routes no server has. */
export interface Restored {
  games: number;
  differing: number;
  rule_sets: number;
  renamings: number;
  settings: Record<string, unknown>;
}
