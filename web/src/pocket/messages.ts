/** What passes between the page and its worker. */

export interface Question {
  id: number;
  method: string;
  path: string;
  body: Blob | string;
  key?: string;
}

export type Report =
  | { kind: "answer"; id: number; status: number; text: string }
  /** A game has changed, and that is stored. */
  | { kind: "view"; text: string }
  /** The share of the engine that has been fetched. */
  | { kind: "progress"; share: number }
  | { kind: "ready" }
  /** A change could not be stored, which the page must say even if a bot made it. */
  | { kind: "trouble"; text: string }
  | { kind: "failed" };

/** Where the build has put the files that the worker fetches, from the edition's own folder. */
export interface Files {
  engine: string;
  engineBytes: number;
  numpy: string;
  tables: string;
}

declare const POCKET_FILES: Files;
export const FILES = POCKET_FILES;
