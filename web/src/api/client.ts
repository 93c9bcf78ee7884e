import { credentials, keepToken } from "./credentials";
import { newEntropy, noteEntropy } from "./fair";
import type {
  AnyView,
  CheckedRules,
  ListedGame,
  LobbyChange,
  Menu,
  Move,
  Reaction,
  Schemas,
  Sheet,
  Signal,
  TableView,
} from "./types";

const PATIENCE_MS = 8000;
const PATIENCE_WITH_FILES_MS = 120_000;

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

interface Manner {
  method?: string;
  asFile?: boolean;
  patienceMs?: number;
}

async function request<Answer>(path: string, body?: unknown, manner: Manner = {}): Promise<Answer> {
  const { method = body === undefined ? "GET" : "POST", asFile, patienceMs = PATIENCE_MS } = manner;
  const { token, key, code } = credentials();
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(key && { "X-Zilch-Key": key }),
    ...(code && { "X-Zilch-Code": code }),
    "Content-Type": body instanceof Blob ? "application/octet-stream" : "application/json",
  };
  const sending = { method, headers, body: body instanceof Blob ? body : JSON.stringify(body) };
  let response: Response;
  let answer: unknown;
  try {
    response = await fetch(`/api${path}`, { ...sending, signal: AbortSignal.timeout(patienceMs) });
    answer = await (asFile && response.ok ? response.blob() : response.json());
  } catch {
    throw new Refused("Zilch cannot be reached. Is it still running?", NO_ANSWER);
  }
  if (!response.ok || response.status === THINKING) {
    const { detail, dropped } = answer as { detail: string; dropped?: string[] };
    throw new Refused(detail, response.status, dropped);
  }
  return answer as Answer;
}

async function sitDown(path: string, body: unknown, manner?: Manner) {
  const { id, token } = await request<Schemas["Seated"]>(path, body, manner);
  keepToken(token);
  return id;
}

/** A device that has never played has nothing to list, and no token to ask with. */
async function own<Item>(path: string) {
  const { token, key } = credentials();
  return token || key ? request<Item[]>(path) : [];
}

export const api = {
  choices: () => request<Schemas["GameChoice"][]>("/menu"),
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

  create: (game: Schemas["NewGame"]) => sitDown("/games", game),
  view: (id: string) => request<AnyView>(`/games/${id}?following=true`),
  sheet: (id: string) => request<Sheet>(`/games/${id}/sheet`),
  record: (id: string) => request<Schemas["Record"]>(`/games/${id}/record`),
  async play(from: TableView, moves: Move[], { hasThrow = false, sure = true } = {}) {
    const entropy = newEntropy();
    const view = await request<TableView>(`/games/${from.id}/moves`, { seq: from.seq, moves, entropy, sure });
    noteEntropy(view, hasThrow, entropy);
    return view;
  },
  undo: (id: string, seq: number) => request<TableView>(`/games/${id}/undo`, { seq }),
  correct: ({ id, seq }: TableView, move: number, to: Move, sure: boolean) =>
    request<TableView>(`/games/${id}/correct`, { seq, move, to, sure }),
  skip: (id: string) => request<TableView>(`/games/${id}/skip`, {}),
  signal: (id: string, signal: Signal) => request<TableView>(`/games/${id}/signal`, { do: signal }),
  nameDice: (id: string, names: string[]) => request<TableView>(`/games/${id}/dice-names`, { names }),
  rematch: (id: string, lobby: boolean) => request<AnyView>(`/games/${id}/rematch?lobby=${lobby}`, {}),

  games: (query: string) => own<ListedGame>(`/games?${query}`),
  players: () => own<Schemas["PlayerFigures"]>("/players"),
  career: (name: string) => request<Schemas["Career"]>(`/player?${new URLSearchParams({ name })}`),
  file: (id: string, what: "record" | "sheet.csv") =>
    request<Blob>(`/games/${id}/${what}`, undefined, { asFile: true, patienceMs: PATIENCE_WITH_FILES_MS }),
  importGame: (file: Blob) => sitDown("/import", file, { patienceMs: PATIENCE_WITH_FILES_MS }),
  deleteGame: (id: string) => request(`/games/${id}`, undefined, { method: "DELETE" }),

  switchCoach: (id: string, on: boolean) => request<AnyView>(`/games/${id}/coach`, { on }),
  hint: (id: string) => request<Schemas["Advice"]>(`/games/${id}/hint`, {}),
  review: (id: string) => request<Schemas["Review"]>(`/games/${id}/review`),
  advice: (position: Schemas["Position"]) => request<Schemas["Advice"]>("/coach/advice", position),
  strategy: (rules: object) => request<Schemas["Strategy"]>("/coach/strategy", rules),

  room: (code: string) => request<AnyView>(`/rooms/${code}`),
  join: (code: string, arrival: Schemas["Arrival"]) => sitDown(`/rooms/${code}/join`, arrival),
  changeLobby: (id: string, change: LobbyChange) => request<AnyView>(`/games/${id}/lobby`, change),
  start: (id: string) => request<AnyView>(`/games/${id}/start`, {}),
  changeSeat: (id: string, what: Schemas["SeatChange"]["do"], name: string) =>
    request<AnyView>(`/games/${id}/seats`, { do: what, name }),
  react: (id: string, kind: Reaction) => request<AnyView>(`/games/${id}/react`, { kind }),
  handOver: (id: string, seat?: string) => request<Schemas["OneTimePass"]>(`/games/${id}/handover`, { seat }),
  takeOver: (ticket: string) => sitDown("/handover", { ticket }),
  qrCode: (url: string) => request<Schemas["QrCode"]>("/qr", { url }),
};
