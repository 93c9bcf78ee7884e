import type { Move, TableView } from "./types";

export const isThrow = (view: TableView, move: Move) => view.throw_kinds.includes(move.do);
