import { useCombos } from "../../shared/ComboKeys";
import { portraitOf } from "../../shared/Face";
import { points } from "../../shared/format";
import { goalOf } from "../../shared/goal";
import { isUp } from "../../shared/isUp";
import { useRemembered } from "../../shared/memory";
import { PauseBar } from "../../shared/PauseBar";
import { SkipAction } from "../../shared/play/ActionButton";
import { Scores } from "../../shared/play/Scores";
import type { ScreenProps } from "../../shared/play/screenProps";
import { SHIELD_MS, useShield } from "../../shared/shield";
import { inTeamColour } from "../../shared/teams";
import { TurnActions } from "./Actions";
import { HouseControls } from "./house/HouseControls";
import { Addition, AwaitedTotal, Stake } from "./Stake";
import { Totals } from "./Totals";
import { Tray } from "./Tray";
import { isForKids, type ZilchView } from "./types";
import { useKeep } from "./useKeep";
import { useKeepAloud } from "./useKeepAloud";
import "./kids.css";

export function ZilchScreen(props: ScreenProps<ZilchView>) {
  const { view, ready } = props;
  const [gameOfTaps, setGameOfTaps] = useRemembered("taps-dice", "");
  const tapsDice = gameOfTaps === view.id;
  const combos = useCombos(view);
  const turn = `${view.round} ${view.turn}`;
  const isHandingOver = useShield(
    turn,
    view.roll?.status === "zilch" && !view.real_dice ? SHIELD_MS.zilch : SHIELD_MS.handover,
  );
  const standings = view.sides.map(({ name, players, score, left }) => ({
    name,
    players,
    score: points(score),
    progress: score / fullBar(view),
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
            combos={combos}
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

/** The target. Without one, the leader's bar shows how far the game has come, and the others' are in proportion. */
function fullBar({ rules, round, sides }: ZilchView) {
  const { target, rounds } = goalOf(rules);
  return target || (Math.max(1, ...sides.map(({ score }) => score)) * rounds) / round;
}

/** A turn, roll by roll. */
function Throws(props: ScreenProps<ZilchView> & { isHandingOver: boolean; onKeypad?(): void }) {
  const { view, incoming, ready, play, signal, skip, lesson, sideline, isHandingOver } = props;
  const keep = useKeep(view);
  useKeepAloud(view, keep);
  const bot = view.seats.find((seat) => seat.name === view.turn && seat.bot);
  const awaitsTotal = view.real_dice && view.terms.can_enter && !isUp(view) && !bot;
  const Total = awaitsTotal ? AwaitedTotal : isForKids(view) ? Addition : Stake;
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
        choice={keep.isMyTurn ? keep.choice : undefined}
        ready={ready}
        play={play}
        signal={signal}
      />
      {lesson?.controls ??
        sideline ??
        (bot ? (
          <SkipAction bot={bot.name} ready={!isHandingOver} calls={props.calls} skip={skip} />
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
