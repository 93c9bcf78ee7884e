import type { ComponentChildren } from "preact";
import type { Move, Signal, TableView } from "../../api/types";

/** What every game's screen is given. */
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
  /** On one device, what stands beside Skip while a bot is up. */
  calls?: ComponentChildren;
  /** For the demonstration and exercises: a caption, and controls in place of the game's own. */
  lesson?: { caption: string; controls: ComponentChildren };
}
