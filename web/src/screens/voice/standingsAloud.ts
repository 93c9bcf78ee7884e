import { counted } from "../../shared/format";
import { type Evening, headline } from "../evening/evening";

/** Of a crowd, nobody would listen to the whole list. */
const MOST_READ = 6;

function pointsAloud(points: number) {
  const whole = Math.floor(points);
  if (points === whole) return counted(whole, "point");
  return whole ? `${whole} and a half points` : "half a point";
}

/** The standings between games, as a voice reads them. */
export function standingsAloud(evening: Evening) {
  const read = evening.standings.slice(0, MOST_READ).map((one) => `${one.name}, ${pointsAloud(one.points)}.`);
  return `After ${counted(evening.games, "game")}, ${headline({ ...evening, over: false })}. ${read.join(" ")}`;
}
