import type { ComponentChildren, ComponentType } from "preact";
import type { Keys, Move, Sheet, Signal, TableView } from "../api/types";
import { bunco } from "./bunco";
import { chicago } from "./chicago";
import { liarsDice } from "./liars-dice";
import { martinetti } from "./martinetti";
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

/** What the rest of the client needs of a game. Most of it has a plain default. */
export interface GameScreen<View = TableView> {
  Screen: ComponentType<ScreenProps<View>>;
  subtitle(view: View): string;
  /** The number of the move that threw the dice on show, or 0. */
  thrownAt(view: View): number;
  keys: string;
  cardTitle: string;
  /** How long the last dice stay on show before the closing screen. */
  lingerMs: number;
  /** Whose score each name is, as the players who share it. */
  playersOf(view: View, name: string): readonly string[];
  takesLatecomers(view: View): boolean;
  isThrow(move: Move): boolean;
  /** Those that the score sheet does not hold. */
  honours(view: View): Sheet["honours"];
  /** In a race for points. */
  race?: {
    goal(view: View): number | undefined;
    round(view: View): number;
    nextUp(view: View): string | null;
    /** Why the host cannot call the last round now. */
    lastRoundRefusal(view: View): string | undefined;
  };
  /** Whether one tap made the two newest moves, so that one tap should take both back. */
  undoesTwo?(view: View): boolean;
  realDice?: {
    /** How many dice this throw is of. */
    count(view: View, move: Move): number;
    /** What all points are a multiple of. */
    step(view: View): number;
    /** What a turn without points is called. */
    blank(view: View): string;
  };
  /** Rows of the rules editor that set several keys at once. */
  Shortcuts?: ComponentType<{ keys: Keys; change(keys: Keys): void }>;
}

const DEFAULTS = {
  cardTitle: "How to play",
  lingerMs: 3200,
  playersOf: (_view, name) => [name],
  takesLatecomers: () => false,
  isThrow: (move) => move.do === "roll",
  honours: () => [],
} satisfies Partial<GameScreen>;

export type OwnScreen<View> = Omit<GameScreen<View>, keyof typeof DEFAULTS> & Partial<GameScreen<View>>;

/** Each is looked up by its view's `game`, so it only ever gets views of its own. */
const registered = <View>(own: OwnScreen<View>) => ({ ...DEFAULTS, ...own }) as GameScreen;

export const GAMES: Record<TableView["game"], GameScreen> = {
  zilch: registered(zilch),
  bunco: registered(bunco),
  "liars-dice": registered(liarsDice),
  martinetti: registered(martinetti),
  chicago: registered(chicago),
};
