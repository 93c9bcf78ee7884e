import type { TableView } from "../../api/types";
import type { GameScreen } from "../../games/gameScreen";
import { capital } from "../../shared/format";
import type { Line } from "../../shared/speech/speaker";

type Words = Pick<GameScreen, "spoken" | "prompt">;

/** Kinds of news that the very next move makes stale. */
const FLEETING = ["roll", "keep", "hold", "step", "stuck", "hit", "hot_dice", "bid"];
/** More than this come only after a skip or a lost connection, and then the older ones are history. */
const MOST_MOVES_AT_ONCE = 3;

/** An undo or a correction raises `seq` by other than the moves that it adds. */
export const isRewritten = (before: TableView, view: TableView) =>
  view.seq - before.seq !== view.moves_played - before.moves_played;

/** What to say when a table goes from one view to another. */
export function announcement(before: TableView, view: TableView, words: Words): Line[] {
  if (view.abandoned) return before.abandoned ? [] : [{ text: "Game abandoned." }];
  const prompt = view.over ? "" : words.prompt(view);
  if (isRewritten(before, view)) return said([{ text: changeOf(before, view) }, { text: prompt }]);

  const isCatchingUp = view.moves_played - before.moves_played > MOST_MOVES_AT_ONCE;
  const news = view.news
    .filter(({ move }) => move > before.moves_played)
    .filter(({ move, kind }) => move === view.moves_played || !(isCatchingUp || FLEETING.includes(kind)))
    .map((one) => ({ text: words.spoken(view, one), lasts: !FLEETING.includes(one.kind) }));
  const isNewPrompt = before.over || before.round !== view.round || words.prompt(before) !== prompt;
  const pause = view.pause && view.pause.do !== before.pause?.do ? `${capital(view.pause.do)}?` : "";
  return said([...news, { text: isNewPrompt ? prompt : "" }, { text: pause }]);
}

/** Where the game stands, for somebody who has just begun to listen. */
export const standing = (view: TableView, words: Words) =>
  said([{ text: view.over ? "" : words.prompt(view) }]);

function changeOf(before: TableView, view: TableView) {
  if (view.correction_count > before.correction_count) return view.corrections.at(-1)?.text ?? "";
  const isUndone = view.moves_played < before.moves_played || view.correction_count < before.correction_count;
  return isUndone ? "Taken back." : "";
}

const said = (lines: Line[]) => lines.filter((line) => line.text);
