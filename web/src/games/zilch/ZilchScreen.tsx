import { portraitOf } from "../../shared/Face";
import { points } from "../../shared/format";
import { isUp } from "../../shared/isUp";
import { useRemembered } from "../../shared/memory";
import { PauseBar } from "../../shared/PauseBar";
import { SkipAction } from "../../shared/play/ActionButton";
import { Scores } from "../../shared/play/Scores";
import { inTeamColour } from "../../shared/teams";
import { useHold } from "../../shared/useHold";
import type { ScreenProps } from "..";
import { TurnActions } from "./Actions";
import { HouseControls } from "./house/HouseControls";
import { Addition, Stake } from "./Stake";
import { Totals } from "./Totals";
import { Tray } from "./Tray";
import { isForKids, type ZilchView } from "./types";
import { useKeep } from "./useKeep";
import "./kids.css";

// A second tap that was meant for one turn must not begin the next, and a zilch must be seen to be believed.
const HANDOVER_MS = 600;
const AFTER_ZILCH_MS = 1400;

export function ZilchScreen(props: ScreenProps<ZilchView>) {
  const { view, ready } = props;
  const [gameOfTaps, setGameOfTaps] = useRemembered("taps-dice", "");
  const tapsDice = gameOfTaps === view.id;
  const turn = `${view.round} ${view.turn}`;
  const isHandingOver = useHold(
    turn,
    view.roll?.status === "zilch" && !view.real_dice ? AFTER_ZILCH_MS : HANDOVER_MS,
  );
  const standings = view.sides.map(({ name, players, score, left }) => ({
    name,
    players,
    score: points(score),
    progress: score / (view.rules.target ?? 1),
    gone: left && "left",
  }));
  const side = view.sides.find(({ players }) => players.includes(view.turn ?? ""));
  const { colour } = inTeamColour(
    portraitOf(view.turn ?? "", view.seats),
    side?.name ?? "",
    side?.players ?? [],
  );
  const canEnter = view.real_dice && view.terms.can_enter && isUp(view);
  return (
    <>
      <Scores view={view} standings={standings} />
      <section
        class="play zilch"
        aria-label="The table"
        data-kids={isForKids(view)}
        style={{ "--seat": colour }}
      >
        {canEnter && !tapsDice ? (
          <Totals
            {...props}
            key={turn}
            ready={ready && !isHandingOver}
            onTapDice={() => setGameOfTaps(view.id)}
          />
        ) : (
          <Throws
            {...props}
            isHandingOver={isHandingOver}
            onKeypad={canEnter ? () => setGameOfTaps("") : undefined}
          />
        )}
      </section>
    </>
  );
}

/** A turn, roll by roll. */
function Throws(props: ScreenProps<ZilchView> & { isHandingOver: boolean; onKeypad?(): void }) {
  const { view, incoming, ready, play, signal, skip, lesson, sideline, isHandingOver } = props;
  const keep = useKeep(view);
  const bot = view.seats.find((seat) => seat.name === view.turn && seat.bot);
  const Total = isForKids(view) ? Addition : Stake;
  return (
    <>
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
    </>
  );
}
