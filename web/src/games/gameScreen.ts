import type { ComponentType } from "preact";
import type { Keys, Menu, Move, News, Sheet, TableView } from "../api/types";
import type { ScreenProps } from "../shared/play/screenProps";
import { turnPrompt } from "../shared/speech/turnPrompt";

/** What the rest of the client needs of a game. Most of it has a plain default. */
export interface GameScreen<View = TableView> {
  Screen: ComponentType<ScreenProps<View>>;
  subtitle(view: View): string;
  /** The number of the move that threw the dice on show, or 0. */
  thrownAt(view: View): number;
  keys: string | ((view: View) => string);
  cardTitle: string;
  /** How long the last dice stay on show before the closing screen. */
  lingerMs: number;
  /** Whose score each name is, as the players who share it. */
  playersOf(view: View, name: string): readonly string[];
  /** Those that the score sheet does not hold. */
  honours(view: View): Sheet["honours"];
  /** A piece of news as it is said aloud, or "" to leave it out. The whole room hears it. */
  spoken(view: View, news: News): string;
  /** What the game waits for, which is said aloud whenever it changes. */
  prompt(view: View): string;
  /** What large print does to this game's screen. */
  inLargePrint: string;
  /** Where all others win, the closing screen names who lost. */
  loser?(view: View): string | null;
  /** Where the closing screen shows a lane for each player in place of the race's lines: what its dots are. */
  lanes?(view: View): string | undefined;
  /** What is scored is unwanted, so the sheet shows a gain as bad news. */
  countsAgainst?(view: View): boolean;
  /** In a race for points. */
  race?: {
    /** The target, or 0 if only the rounds end the game. */
    goal(view: View): number;
    dice(view: View): number;
    round(view: View): number;
    nextUp(view: View): string | null;
    /** Why the host cannot call the last round now. */
    lastRoundRefusal(view: View): string | undefined;
  };
  realDice?: {
    /** How many dice this throw is of. */
    count(view: View, move: Move): number;
    /** What all points are a multiple of. */
    step(view: View): number;
    /** What a turn without points is called. */
    blank(view: View): string;
  };
  /** In place of `realDice`, where real dice mean that people report only results, and no bot can play. */
  reports?: { keys: string };
  /** Rows of the rules editor that set several keys at once. */
  Shortcuts?: ComponentType<{ form: Menu["form"]; keys: Keys; change(keys: Keys): void }>;
}

const DEFAULTS = {
  cardTitle: "How to play",
  lingerMs: 3200,
  playersOf: (_view, name) => [name],
  honours: () => [],
  spoken: (_view, news) => news.text,
  prompt: (view) => turnPrompt(view, view.up[0]),
  inLargePrint: "Larger words and buttons.",
} satisfies Partial<GameScreen>;

export type OwnScreen<View> = Omit<GameScreen<View>, keyof typeof DEFAULTS> & Partial<GameScreen<View>>;

/** A screen is looked up by its view's `game`, so it only ever gets views of its own. */
export const withDefaults = <View>(own: OwnScreen<View>) => ({ ...DEFAULTS, ...own }) as GameScreen;
