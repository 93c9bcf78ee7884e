import type { News } from "../../api/types";
import { capital } from "../../shared/format";
import type { Moment } from "../../shared/Moment";
import { HOUSE } from "./house";
import { isForKids, type ZilchView } from "./types";

function momentsOf(view: ZilchView, by: string | null): Record<string, Moment> {
  const zilch: Moment = isForKids(view, by)
    ? { text: "Oops!", sound: "oops" }
    : { text: `${capital(view.words.zilch)}!`, sound: "zilch", tone: "bad" };
  return Object.assign(
    {
      zilch,
      hot_dice: { text: "Hot dice!", sound: "cheer", tone: "good" },
      bank: { sound: "bank" },
      final_round: { text: "Final round!", sound: "bell", outranks: true },
      saloon: { text: "Last Chance Saloon!", sound: "bell", outranks: true },
      last_round: { text: "Last round!", sound: "bell" },
      added: { text: "The set grows!", sound: "cheer", tone: "good" },
      exact: { text: "Spot on!", sound: "cheer", tone: "good", outranks: true },
      too_much: { text: "Too much!", sound: "zilch", tone: "bad", outranks: true },
      instant_win: { text: "Instant win!", sound: "cheer", tone: "good", outranks: true },
    } satisfies Record<string, Moment>,
    ...Object.values(HOUSE).map((control) => control.moments),
  );
}

/** The thing most worth a fuss among these; of equals, the newest. */
export function latestMoment(news: readonly News[], view: ZilchView) {
  const rank = (moment: Moment) => Number(Boolean(moment.text)) + Number(Boolean(moment.outranks));
  return news
    .flatMap((one) => momentsOf(view, one.by)[one.kind] ?? [])
    .sort((one, other) => rank(one) - rank(other))
    .at(-1);
}

const ROUTINE = ["roll", "keep"];
const SOON_STALE = ["hot_dice", "bullseye", "call"];

const isBet = (news: News) => news.kind === "bet";

/** Bets follow at once on the end of a round, and must not hide it. */
function beforeTheBets(view: ZilchView) {
  const others = view.news.filter((news) => !isBet(news) && !ROUTINE.includes(news.kind));
  return others.filter((news) => news.move === others.at(-1)?.move).slice(-2);
}

/** What just happened. After a skip, that is how each of the skipped turns went. */
export function newsLine(view: ZilchView, since: number) {
  const fresh = view.news.filter((news) => news.move > Math.min(since, view.moves_played - 1));
  const newest = fresh.filter((news) => news.move === view.moves_played);
  const notable = fresh.filter(
    (news) => !ROUTINE.includes(news.kind) && (newest.includes(news) || !SOON_STALE.includes(news.kind)),
  );
  const told = newest.some(isBet)
    ? [...beforeTheBets(view), ...newest]
    : notable.length
      ? notable.slice(-3)
      : newest;
  // A child can see the dice, and need not read them.
  return told
    .filter((news) => !(isForKids(view) && news.kind === "roll"))
    .map((news) => news.text)
    .join(" ");
}
