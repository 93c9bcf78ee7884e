import type { AnyView } from "./types";

export const NO_ANSWER = 0;
export const THINKING = 202;
export const UNSURE = 428;

export class Refused extends Error {
  constructor(
    message: string,
    readonly status: number,
    /** The turns that would go, if the table only wants to be sure. */
    readonly dropped: string[] = [],
  ) {
    super(message);
  }
}

export interface Manner {
  method?: string;
  asFile?: boolean;
  patienceMs?: number;
  /** The same for every try of one request. */
  key?: string;
}

/** A connection down which one game's views come. */
export interface Socket {
  state(): "connecting" | "open" | "closed";
  /** No view comes after this. */
  close(): void;
}

/** How the page reaches the tables. */
export interface Transport {
  /** Rejects with `Refused`. */
  request<Answer>(path: string, body?: unknown, manner?: Manner): Promise<Answer>;
  connect(id: string, onView: (view: AnyView) => void): Socket;
}
