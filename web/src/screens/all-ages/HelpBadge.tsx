import { points } from "../../shared/format";
import "./all-ages.css";
import { describeHelp, type Help } from "./help";

/** The first screen remembers a seat's help from last time, so it must show. */
export function HelpBadge({ help }: { help: Help }) {
  const words = describeHelp(help);
  if (!words) return null;
  return (
    <span class="seat-help" role="img" aria-label={words}>
      {[help.head_start && `+${points(help.head_start)}`, help.kids_help && "help"].filter(Boolean).join(" ")}
    </span>
  );
}
