import { IS_POCKET } from "../shared/edition";
import { credentials, keepToken } from "./credentials";
import { newEntropy, noteEntropy } from "./fair";
import { http } from "./http";
import { once } from "./once";
import type { Manner, Transport } from "./transport";
import type {
  Answers,
  AnyView,
  CheckedRules,
  ListedGame,
  LobbyChange,
  Menu,
  Move,
  Reaction,
  Restored,
  Schemas,
  Sheet,
  Signal,
  TableView,
} from "./types";

const PATIENCE_WITH_FILES_MS = 120_000;

export let transport = http;
export function reachTablesBy(another: Transport) {
  transport = another;
}

const request: Transport["request"] = (...asked) => transport.request(...asked);
const change = <Answer>(path: string, body: unknown, manner?: Manner) =>
  once<Answer>(transport, path, body, manner);

export const fetchView = (over: Transport, id: string) =>
  over.request<AnyView>(`/games/${id}?following=true`);

async function sitDown(path: string, body: unknown, manner?: Manner) {
  const { id, token } = await change<Schemas["Seated"]>(path, body, manner);
  keepToken(token);
  return id;
}

/** A device that has never played has nothing to list, and no token to ask with. */
function hasHistory() {
  const { token, key } = credentials();
  return token || key || IS_POCKET;
}

const own = async <Item>(path: string) => (hasHistory() ? request<Item[]>(path) : []);

export const api = {
  choices: () => request<Schemas["GameChoice"][]>("/menu"),
  menu: (game: string) => request<Menu>(`/menu/${game}`),
  rules: (game: string, keys: object) => request<CheckedRules>(`/menu/${game}/rules`, keys),
  checkForm: (game: string, keys: object) => request<Schemas["CheckedForm"]>(`/menu/${game}/form`, keys),
  interview: (game: string, answers: Answers) =>
    request<Schemas["Interview"]>(`/menu/${game}/questions`, { answers }),
  ruleFile: (game: string, file: Blob) => request<CheckedRules>(`/menu/${game}/rule-file`, file),
  savedRules: (game: string) => request<Schemas["NamedRules"][]>(`/menu/${game}/saved`),
  forgetRules: (game: string, name: string) => request(`/menu/${game}/saved/forget`, { name }),
  async saveRules(game: string, name: string, rules: object) {
    keepToken((await change<Schemas["Saved"]>(`/menu/${game}/saved`, { name, rules })).token);
  },
  addresses: () => request<string[]>("/addresses"),
  demonstration: (game: string, preset: string) =>
    request<Schemas["DemonstrationStep"][]>(`/menu/${game}/demonstration?${new URLSearchParams({ preset })}`),

  checkHeadStart: (rules: object, name: string, points: string) =>
    request<Schemas["HeadStart"]>("/head-start", { rules, name, points }),
  rollOff: (names: string[]) => request<Schemas["RolledOff"]>("/roll-off", { names }),
  create: (game: Schemas["NewGame"]) => sitDown("/games", game),
  view: (id: string) => fetchView(transport, id),
  sheet: (id: string) => request<Sheet>(`/games/${id}/sheet`),
  record: (id: string) => request<Schemas["Record"]>(`/games/${id}/record`),
  async play(from: TableView, moves: Move[], { hasThrow = false, sure = true } = {}) {
    const entropy = newEntropy();
    const view = await request<TableView>(`/games/${from.id}/moves`, { seq: from.seq, moves, entropy, sure });
    noteEntropy(view, hasThrow, entropy);
    return view;
  },
  undo: (id: string, seq: number) => change<TableView>(`/games/${id}/undo`, { seq, whole: true }),
  redo: (id: string, seq: number) => change<TableView>(`/games/${id}/redo`, { seq }),
  end: (id: string) => change<TableView>(`/games/${id}/end`, {}),
  correct: ({ id, seq }: TableView, move: number, to: Move, sure: boolean) =>
    change<TableView>(`/games/${id}/correct`, { seq, move, to, sure, ask_about_scores: true }),
  skip: (id: string) => change<TableView>(`/games/${id}/skip`, {}),
  signal: (id: string, signal: Signal) => request<TableView>(`/games/${id}/signal`, { do: signal }),
  nameDice: (id: string, names: string[]) => change<TableView>(`/games/${id}/dice-names`, { names }),
  rematch: (id: string, lobby: boolean) => change<AnyView>(`/games/${id}/rematch?lobby=${lobby}`, {}),
  evening: (id: string) => request<Schemas["Evening"]>(`/games/${id}/evening`),
  callItANight: (id: string, called: boolean) => change<AnyView>(`/games/${id}/night`, { called }),

  games: (query: string) => own<ListedGame>(`/games?${query}`),
  players: (among: { game?: string }) =>
    own<Schemas["PlayerFigures"]>(`/players?${new URLSearchParams(among)}`),
  career: (name: string, among: { game?: string }) =>
    request<Schemas["Career"]>(`/player?${new URLSearchParams({ name, ...among })}`),
  faces: () => own<Schemas["SavedFace"]>("/faces"),
  nameChanges: () => own<Schemas["NameChange"]>("/names"),
  mergeable: (name: string) => request<string[]>(`/player/mergeable?${new URLSearchParams({ name })}`),
  rename: (name: string, to: string, sure: boolean) => change("/names", { name, to, sure }),
  undoNameChange: (id: string) => change(`/names/${id}`, undefined, { method: "DELETE" }),
  league: async (season: string, evenings: number) =>
    hasHistory()
      ? request<Schemas["League"]>(`/league?evenings=${evenings}${season && `&season=${season}`}`)
      : null,
  file: (id: string, what: "record" | "sheet.csv") =>
    request<Blob>(`/games/${id}/${what}`, undefined, { asFile: true, patienceMs: PATIENCE_WITH_FILES_MS }),
  async importGame(file: Blob) {
    const imported = await change<Schemas["Imported"]>("/import", file, {
      patienceMs: PATIENCE_WITH_FILES_MS,
    });
    keepToken(imported.token);
    return imported;
  },
  backUp: (settings: object) => request<Blob>("/backup", settings, { asFile: true }),
  restore: (file: Blob) => request<Restored>("/restore", file),
  deleteGame: (id: string) => change(`/games/${id}`, undefined, { method: "DELETE" }),

  switchCoach: (id: string, on: boolean) => change<AnyView>(`/games/${id}/coach`, { on }),
  hint: (id: string, player: string) =>
    request<Schemas["Advice"]>(`/games/${id}/hint?${new URLSearchParams({ player })}`, {}),
  review: (id: string) => request<Schemas["GradedReview"]>(`/games/${id}/review`),
  retries: (id: string, name: string) =>
    request<Schemas["Retry"][]>(`/games/${id}/retries?${new URLSearchParams({ name })}`),
  tutor: ({ id, seq }: TableView, by: string, moves: Move[], neverDoubles = false) =>
    request<Schemas["Verdict"]>(`/games/${id}/tutor`, { seq, by, moves, never_doubles: neverDoubles }),
  trend: (games: Schemas["GameGrade"][]) => request<Schemas["Trend"]>("/trend", { games }),
  puzzles: (date: string) => request<Schemas["Puzzles"]>(`/puzzles?date=${date}`),
  advice: (position: Schemas["Position"]) => request<Schemas["Advice"]>("/coach/advice", position),
  headStart: (rules: object, wins: number) =>
    request<Schemas["HeadStart"]>("/coach/head-start", { rules, wins }),
  strategy: (rules: object) => request<Schemas["Strategy"]>("/coach/strategy", rules),

  room: (code: string) => request<AnyView>(`/rooms/${code}`),
  join: (code: string, arrival: Schemas["JoinRoom"]) => sitDown(`/rooms/${code}/join`, arrival),
  changeLobby: (id: string, body: LobbyChange) => change<AnyView>(`/games/${id}/lobby`, body),
  start: (id: string) => change<AnyView>(`/games/${id}/start`, {}),
  changeSeat: (id: string, what: Schemas["ChangeSeat"]["do"], name: string) =>
    change<AnyView>(`/games/${id}/seats`, { do: what, name }),
  claim: (id: string) => change<AnyView>(`/games/${id}/claim`, {}),
  react: (id: string, kind: Reaction) => change<AnyView>(`/games/${id}/react`, { kind }),
  forecast: ({ id, throws }: TableView, by: string, says: Schemas["Forecast"]["says"]) =>
    request<AnyView>(`/games/${id}/forecast`, { by, says, throws }),
  weigh: (id: string, weighing: Schemas["Weighing"]) => request(`/games/${id}/weighing`, weighing),
  handOver: (id: string, seat?: string) => change<Schemas["OneTimePass"]>(`/games/${id}/handover`, { seat }),
  takeOver: (ticket: string) => sitDown("/handover", { ticket }),
  qrCode: (url: string) => request<Schemas["QrCode"]>("/qr", { url }),
};
