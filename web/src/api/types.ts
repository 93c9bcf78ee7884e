import type { components } from "./schema";

export type Schemas = components["schemas"];

export type Card = Schemas["Card"];
export type CheckedRules = Schemas["CheckedRules"];
/** Rules, as their keys and values. */
export type Keys = Record<string, unknown>;
export type Preset = Schemas["PresetView"];
export type Signal = Schemas["Signalled"]["do"];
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

export type LobbyChange = Schemas["AddBot" | "MoveSeat" | "MakeTeams" | "ChangeTeam" | "SetRules"];
export type Reaction = Schemas["Reacting"]["kind"];
