import { useMemo } from "preact/hooks";
import { Face, portraitOf } from "../../shared/Face";
import { Hint } from "../../shared/Hint";
import { Icon } from "../../shared/Icon";
import { MomentBanner } from "../../shared/Moment";
import { play as sound } from "../../shared/sound";
import { toast } from "../../shared/Toasts";
import { useHold } from "../../shared/useHold";
import { useKeys } from "../../shared/useKeys";
import type { ScreenProps } from "..";
import { SkipAction, TurnActions } from "./Actions";
import { LyingDice, ThrownDice, WaitingDice } from "./Dice";
import { hintFor } from "./hints";
import { latestMoment, newsLine } from "./moments";
import { Scores } from "./Scores";
import { Stake } from "./Stake";
import { useKeep } from "./useKeep";
import "./zilch.css";

// A second tap that was meant for one turn must not begin the next, and a zilch must be seen to be believed.
const HANDOVER_MS = 600;
const AFTER_ZILCH_MS = 1400;

export function ZilchScreen({ view, incoming, ready, since, play, undo, skip, lesson }: ScreenProps) {
  const seat = view.seats.find((one) => one.name === view.turn);
  const isMyTurn = Boolean(seat?.mine);
  const portrait = portraitOf(view.turn ?? "", view.seats);
  const { places, choice, toggle } = useKeep(view);
  const isHandingOver = useHold(
    `${view.round} ${view.turn}`,
    view.roll?.status === "zilch" ? AFTER_ZILCH_MS : HANDOVER_MS,
  );
  const canAct = ready && !isHandingOver;
  const shownChoice = isMyTurn || !choice?.keep ? choice : undefined;
  const hint = useMemo(() => hintFor(view, choice, isMyTurn), [view.moves_played]);
  const canUndo = view.can_undo && !incoming;

  function tap(place: number) {
    const die = view.roll?.dice[place];
    if (!toggle || !isMyTurn || !ready || !die) return;
    if (!die.scores) return toast(`That ${die.face} scores nothing in this roll.`);
    sound("tap");
    toggle(place);
  }
  useKeys({
    u: canUndo ? undo : undefined,
    ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((key) => [key, () => tap(key - 1)])),
  });

  return (
    <>
      <Scores view={view} />
      <section class="zilch" aria-label="The table" style={{ "--seat": portrait.colour }}>
        <div class="tray">
          <h2 class="nameplate" key={view.turn}>
            {view.turn && <Face portrait={portrait} />}
            <span class="clipped">{view.turn ?? "Game over"}</span>
            {view.turn && <span>’s turn</span>}
          </h2>
          <div class="news">
            <p role="status">{incoming ? "" : newsLine(view, since)}</p>
            {canUndo && (
              <button type="button" class="pill" aria-keyshortcuts="u" onClick={undo}>
                <Icon name="undo" />
                Undo
              </button>
            )}
          </div>
          <div class="dice-area">
            {incoming?.roll ? (
              <ThrownDice roll={incoming.roll} />
            ) : view.roll ? (
              <LyingDice
                roll={view.roll}
                picked={isMyTurn ? places : []}
                onTap={isMyTurn && toggle ? tap : undefined}
              />
            ) : (
              <WaitingDice />
            )}
          </div>
          <div class="tray-foot">
            {lesson ? <Hint text={lesson.caption} /> : hint && <Hint {...hint} />}
            <p class="need" role="status">
              {shownChoice?.need}
            </p>
          </div>
          <MomentBanner
            key={view.moves_played}
            moment={latestMoment(
              view.news.filter((news) => news.move > since),
              view,
            )}
          />
        </div>
        <Stake view={view} choice={shownChoice} />
        {lesson?.controls ??
          (seat?.bot ? (
            <SkipAction bot={seat.name} ready={!isHandingOver} skip={skip} />
          ) : (
            <TurnActions
              view={view}
              choice={isMyTurn ? choice : undefined}
              noKeep={noKeep(view, isMyTurn, places.length)}
              ready={canAct}
              play={play}
            />
          ))}
      </section>
    </>
  );
}

function noKeep(view: ScreenProps["view"], isMyTurn: boolean, picked: number) {
  if (view.over) return "The game is over.";
  if (!isMyTurn) return "It is not your turn.";
  return picked ? "Every kept die must score." : "Tap a scoring die to keep it.";
}
