import { portraitOf } from "../../shared/Face";
import { PauseBar } from "../../shared/PauseBar";
import { useHold } from "../../shared/useHold";
import type { ScreenProps } from "..";
import { SkipAction, TurnActions } from "./Actions";
import { HouseControls } from "./house/HouseControls";
import { Scores } from "./Scores";
import { Addition, Stake } from "./Stake";
import { Tray } from "./Tray";
import { isForKids } from "./types";
import { useKeep } from "./useKeep";
import "./zilch.css";
import "./kids.css";

// A second tap that was meant for one turn must not begin the next, and a zilch must be seen to be believed.
const HANDOVER_MS = 600;
const AFTER_ZILCH_MS = 1400;

export function ZilchScreen(props: ScreenProps) {
  const { view, incoming, ready, play, signal, skip, lesson, sideline } = props;
  const keep = useKeep(view);
  const bot = view.seats.find((seat) => seat.name === view.turn && seat.bot);
  const isHandingOver = useHold(
    `${view.round} ${view.turn}`,
    view.roll?.status === "zilch" ? AFTER_ZILCH_MS : HANDOVER_MS,
  );
  const Total = isForKids(view) ? Addition : Stake;
  return (
    <>
      <Scores view={view} />
      <section
        class="zilch"
        aria-label="The table"
        data-kids={isForKids(view)}
        style={{ "--seat": portraitOf(view.turn ?? "", view.seats).colour }}
      >
        <Tray {...props} keep={keep} />
        {view.pause && !incoming ? (
          <PauseBar view={view} pause={view.pause} signal={signal} />
        ) : (
          <Total view={view} choice={keep.choice} />
        )}
        <HouseControls
          view={view}
          live={incoming ?? view}
          choice={keep.choice}
          ready={ready}
          play={play}
          signal={signal}
        />
        {lesson?.controls ??
          sideline ??
          (bot ? (
            <SkipAction bot={bot.name} ready={!isHandingOver} skip={skip} />
          ) : (
            <TurnActions
              view={view}
              choice={keep.isMyTurn ? keep.choice : undefined}
              obstacle={keep.obstacle}
              ready={ready && !isHandingOver}
              play={play}
            />
          ))}
      </section>
    </>
  );
}
