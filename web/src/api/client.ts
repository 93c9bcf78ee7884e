import { credentials, keepToken } from "./credentials";
import type { CheckedRules, ListedGame, Menu, Move, Schemas, Sheet, Signal, TableView } from "./types";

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
    "Content-Type": body instanceof Blob ? "application/octet-stream" : "application/json",
  };
  const sending =
    body === undefined ? {} : { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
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
  rules: (game: string, keys: object) => request<CheckedRules>(`/menu/${game}/rules`, keys),
  ruleFile: (game: string, file: Blob) => request<CheckedRules>(`/menu/${game}/rule-file`, file),
  savedRules: (game: string) => request<Schemas["NamedRules"][]>(`/menu/${game}/saved`),
  forgetRules: (game: string, name: string) => request(`/menu/${game}/saved/forget`, { name }),
  async saveRules(game: string, name: string, rules: object) {
    keepToken((await request<Schemas["Saved"]>(`/menu/${game}/saved`, { name, rules })).token);
  },
  addresses: () => request<string[]>("/addresses"),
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
  signal: (id: string, signal: Signal) => request<TableView>(`/games/${id}/signal`, { do: signal }),
  nameDice: (id: string, names: string[]) => request<TableView>(`/games/${id}/dice-names`, { names }),
  rematch: (id: string) => request<TableView>(`/games/${id}/rematch`, {}),
};
