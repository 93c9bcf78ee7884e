import type { TableView } from "../../api/types";
import { Face, portraitOf } from "../../shared/Face";
import { useHold } from "../../shared/useHold";
import { isMine, signed } from "./calls";
import "../room/room.css";
import "./waiting.css";

const SHOWN_MS = 2600;

/** How this device's calls came out. It floats, since the roll that settles them may make it this device's turn. */
export function OwnCalls({ view }: { view: TableView }) {
  const isFresh = useHold(view.throws, SHOWN_MS);
  const own = view.forecasts?.judged.filter((call) => isFresh && isMine(call.by, view));
  return (
    <ul class="reactions own-calls" aria-live="polite">
      {own?.map(({ by, right, points }) => (
        <li key={`${view.throws} ${by}`} data-right={right}>
          <Face portrait={portraitOf(by, view.seats)} />
          <span class="for-readers">{by}: </span>
          {right ? "Called it!" : "Wrong call"} {signed(points)}
        </li>
      ))}
    </ul>
  );
}
