import type { ComponentChildren, ComponentType } from "preact";
import type { Keys, Move, Sheet, Signal, TableView } from "../api/types";
import { zilch } from "./zilch";

export interface ScreenProps<View = TableView> {
  view: View;
  /** The view whose dice are still in the air. */
  incoming?: View;
  /** False while a request or a throw is under way. */
  ready: boolean;
  /** How many moves had been played in the view before this one. */
  since: number;
  play(moves: Move[]): void;
  undo(): void;
  skip(): void;
  signal(signal: Signal): void;
  /** In a room, what stands in place of the game's own buttons while another device is up. */
  sideline?: ComponentChildren;
  /** For the demonstration: a caption, and controls in place of the game's own. */
  lesson?: { caption: string; controls: ComponentChildren };
}

export interface GameScreen {
  Screen: ComponentType<ScreenProps>;
  subtitle(view: TableView): string;
  /** The number of the move that threw the dice on show, or 0. */
  thrownAt(view: TableView): number;
  /** Whose score each name is, as the players who share it. */
  playersOf(view: TableView, name: string): readonly string[];
  takesLatecomers(view: TableView): boolean;
  nextUp(view: TableView): string | null;
  isThrow(move: Move): boolean;
  /** Whether one tap made the two newest moves, so that one tap should take both back. */
  undoesTwo?(view: TableView): boolean;
  realDice?: {
    /** How many dice this throw is of. */
    count(view: TableView, move: Move): number;
    /** What all points are a multiple of. */
    step(view: TableView): number;
    /** What a turn without points is called. */
    blank(view: TableView): string;
  };
  goal(view: TableView): number | undefined;
  /** Why the host cannot call the last round now. */
  lastRoundRefusal(view: TableView): string | undefined;
  /** Those that the score sheet does not hold. */
  honours(view: TableView): Sheet["honours"];
  /** Rows of the rules editor that set several keys at once. */
  Shortcuts?: ComponentType<{ keys: Keys; change(keys: Keys): void }>;
  keys: string;
}

export const GAMES: Record<TableView["game"], GameScreen> = { zilch };
