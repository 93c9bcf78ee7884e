import type { News } from "../../api/types";
import { capital } from "../../shared/format";
import type { Moment } from "../../shared/Moment";
import type { ZilchView } from "./types";

function momentOf(news: News, view: ZilchView): Moment | undefined {
  const moments: Record<string, Moment> = {
    zilch: { text: `${capital(view.words.zilch)}!`, sound: "zilch", tone: "bad" },
    hot_dice: { text: "Hot dice!", sound: "cheer", tone: "good" },
    bank: { sound: "bank" },
    final_round: { text: "Final round!", sound: "bell" },
    last_round: { text: "Last round!", sound: "bell" },
  };
  return moments[news.kind];
}

/** The newest thing worth a fuss among these. */
export function latestMoment(news: readonly News[], view: ZilchView) {
  return news.flatMap((one) => momentOf(one, view) ?? []).at(-1);
}

/** What just happened. After a skip, that is how each of the skipped turns went. */
export function newsLine(view: ZilchView, since: number) {
  const from = Math.min(since, view.moves_played - 1);
  const fresh = view.news.filter((news) => news.move > from);
  const wasSkipped = fresh.filter((news) => news.kind === "roll").length > 1;
  const newest = fresh.filter((news) => news.move === view.moves_played);
  const told = (wasSkipped ? fresh : newest).filter((news) => news.kind !== "roll" && news.kind !== "keep");
  const worthTelling = told.filter((news) => news.kind !== "hot_dice" || newest.includes(news));
  return (worthTelling.length ? worthTelling.slice(-3) : newest).map((news) => news.text).join(" ");
}
