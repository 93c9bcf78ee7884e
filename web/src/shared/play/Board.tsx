import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { News } from "../../api/types";
import { portraitOf } from "../Face";
import { Hint } from "../Hint";
import { whoIsUp } from "../isUp";
import { type Moment, MomentBanner } from "../Moment";
import { SHIELD_MS, useShield } from "../shield";
import { SkipAction } from "./ActionButton";
import { Nameplate, UndoButton } from "./Felt";
import type { ScreenProps } from "./screenProps";

/** The person on this device who is up, and whether a tap of theirs counts yet. */
export function usePlayer({ view, ready }: ScreenProps) {
  const me = whoIsUp(view);
  const isHandingOver = useShield(`${view.round} ${me}`, SHIELD_MS.handover);
  return { me, ready: ready && !isHandingOver };
}

interface Props {
  screen: ScreenProps;
  /** In place of the player on turn. */
  plate?: ComponentChildren;
  name?: string | null;
  /** In place of the newest news. */
  line?: string;
  need?: string | false;
  momentOf(news: News): Moment | undefined;
  /** Between the felt and the buttons. */
  controls?: ComponentChildren;
  /** The buttons, while somebody on this device has something to do. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** The felt of a short game, with whose turn it is, what just happened, and the buttons under it. */
export function Board({ screen, plate, name, line, need, momentOf, controls, actions, children }: Props) {
  const { view, incoming, lesson, sideline, undo, skip } = screen;
  const { me, ready } = usePlayer({ ...screen, ready: true });
  const shown = name ?? me ?? view.turn;
  const newest = view.news.filter((news) => news.move === view.moves_played).slice(-3);

  // A moment is celebrated once: not again after an undo, nor when the page is opened on it.
  const celebrated = useRef(view.moves_played);
  celebrated.current = Math.min(celebrated.current, view.moves_played);
  const notable = view.news.filter((news) => news.move > celebrated.current && momentOf(news)).at(-1);
  if (notable) celebrated.current = notable.move - 1;

  return (
    <section
      class="play felt-game"
      aria-label="The table"
      data-game={view.game}
      style={{ "--seat": plate ? "var(--amber)" : portraitOf(shown ?? "", view.seats).colour }}
    >
      <div class="tray">
        {plate ? <h2 class="nameplate">{plate}</h2> : <Nameplate view={view} name={shown} />}
        <div class="news">
          <p role="status">{!incoming && (line ?? newest.map((news) => news.text).join(" "))}</p>
          {!incoming && <UndoButton view={view} undo={undo} />}
        </div>
        {children}
        <div class="tray-foot">
          {lesson ? (
            <Hint text={lesson.caption} />
          ) : (
            <p class="need" role="status">
              {need}
            </p>
          )}
        </div>
        {notable && <MomentBanner key={notable.move} moment={momentOf(notable)} />}
      </div>
      {!lesson && controls}
      {lesson?.controls ??
        (actions ? (
          <div class="actions button-pair">{actions}</div>
        ) : (
          (sideline ??
          (view.turn ? (
            <SkipAction bot={name ?? view.turn} ready={ready} calls={screen.calls} skip={skip} />
          ) : (
            <div class="actions" />
          )))
        ))}
    </section>
  );
}
