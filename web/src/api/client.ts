import { credentials, keepToken } from "./credentials";
import type { Card, ListedGame, Menu, Move, Schemas, Sheet, TableView } from "./types";

const PATIENCE_MS = 8000;

export class Refused extends Error {
  constructor(
    message: string,
    /** 0 when the server did not answer. */
    readonly status: number,
  ) {
    super(message);
  }
}

async function request<Answer>(path: string, body?: unknown): Promise<Answer> {
  const { token, key } = credentials();
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(key && { "X-Zilch-Key": key }),
    "Content-Type": "application/json",
  };
  const sending = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`/api${path}`, { headers, signal: AbortSignal.timeout(PATIENCE_MS), ...sending });
    answer = await response.json();
  } catch {
    throw new Refused("Zilch cannot be reached. Is it still running?", 0);
  }
  if (!response.ok) throw new Refused((answer as Schemas["Refusal"]).detail, response.status);
  return answer as Answer;
}

export const api = {
  menu: (game: string) => request<Menu>(`/menu/${game}`),
  card: (game: string, rules: object) => request<Card>(`/menu/${game}/card`, rules),
  demonstration: (game: string) => request<Schemas["DemonstrationStep"][]>(`/menu/${game}/demonstration`),

  async create(game: Schemas["NewGame"]) {
    const { id, token } = await request<Schemas["Seated"]>("/games", game);
    keepToken(token);
    return id;
  },
  async games(query: string) {
    const { token, key } = credentials();
    return token || key ? request<ListedGame[]>(`/games?${query}`) : [];
  },
  view: (id: string) => request<TableView>(`/games/${id}`),
  sheet: (id: string) => request<Sheet>(`/games/${id}/sheet`),
  play: (id: string, seq: number, moves: Move[]) => request<TableView>(`/games/${id}/moves`, { seq, moves }),
  undo: (id: string, seq: number) => request<TableView>(`/games/${id}/undo`, { seq }),
  skip: (id: string) => request<TableView>(`/games/${id}/skip`, {}),
  rematch: (id: string) => request<TableView>(`/games/${id}/rematch`, {}),
};
