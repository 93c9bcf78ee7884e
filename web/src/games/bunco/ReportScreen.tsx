import { useEffect, useRef, useState } from "preact/hooks";
import type { Move, News } from "../../api/types";
import { Die } from "../../shared/Die";
import { counted } from "../../shared/format";
import { ownSeats } from "../../shared/isUp";
import { ActionButton } from "../../shared/play/ActionButton";
import { Board } from "../../shared/play/Board";
import { Scores, tallies } from "../../shared/play/Scores";
import type { ScreenProps } from "../../shared/play/screenProps";
import { Question } from "../../shared/Question";
import { SHIELD_MS } from "../../shared/shield";
import { toast } from "../../shared/Toasts";
import { BuncoPicker } from "./BuncoPicker";
import { Cards } from "./Cards";
import { MOMENTS } from "./moments";
import { offer, pairName, seatsOf } from "./offers";
import { ReportTables } from "./ReportTables";
import "./reports.css";
import { type BuncoView, lastBunco, SeatedButton, Seating, TravelingDie } from "./Tables";

interface Doubt {
  title: string;
  text: string;
  /** Left out for an undo. */
  move?: Move;
}

/** Bunco with real dice: the tables report, and this shows where everybody sits. */
export function ReportScreen(screen: ScreenProps<BuncoView>) {
  const { view, ready, play, undo } = screen;
  // What is open was about one position, or for the picker one seating, and goes with it.
  const seating = JSON.stringify([view.round, view.tables.map((table) => table.seats)]);
  const [doubt, setDoubt] = useState<Doubt & { about: string }>();
  const [pickingAt, setPickingAt] = useState<string>();
  const [showsCards, showCards] = useState(false);
  const [seatedAt, sitDown] = useState<string>();
  useEffect(() => setPickingAt(undefined), [seating]);
  useUndoAlert(view);

  const isOffered = (move: Move) => view.legal.some((one) => JSON.stringify(one) === JSON.stringify(move));
  const about = (move?: Move) => (move ? `${seating} ${isOffered(move)}` : String(view.seq));
  const ask = (asked: Doubt) => setDoubt({ ...asked, about: about(asked.move) });
  const isAsking = doubt && doubt.about === about(doubt.move);
  useEffect(() => {
    if (!isAsking) setDoubt(undefined);
  }, [isAsking]);

  const newest = view.news.filter((news) => news.move === view.moves_played);
  const told = (kind: string) => newest.find((news) => news.kind === kind);
  const [only, ...others] = ownSeats(view);
  const isUnderWay = view.bell || view.tables.some((table) => table.reported !== null);
  const isMoving = only && !others.length && view.tables.length > 1 && !isUnderWay && seatedAt !== seating;

  function doubtWin(place: number) {
    const table = view.tables[place];
    if (!table || table.reported === null) return;
    ask({
      title: "Take it back?",
      text: `This table reported that ${pairName(table, table.reported)} won. It can then report again.`,
      move: offer(view, table, "retract", seatsOf(table.reported)),
    });
  }
  /** In a room it may be another table's report, and everybody may have moved on. */
  function askUndo() {
    const reopens = told("round")
      ? ` Everybody goes back to their seats of round\u00a0${view.round - 1}.`
      : "";
    ask({ title: "Undo this?", text: `“${newest[0]?.text}”${reopens}` });
  }
  function confirm() {
    setDoubt(undefined);
    if (doubt?.move) play([doubt.move]);
    else undo();
  }
  function pick(move: Move) {
    setPickingAt(undefined);
    play([move]);
  }

  function momentOf(news: News) {
    const rang = view.news.some((other) => other.move === news.move && other.kind === "bell");
    return rang && news.kind !== "bell" ? undefined : MOMENTS[news.kind];
  }
  function situation() {
    const open = view.tables.filter((table) => table.reported === null);
    const isAsked = open.some((table) => offer(view, table, "win", seatsOf(0)));
    if (!view.bell)
      return isAsked && !isMoving ? "After the bell, tap the pair that won." : "The bell has not rung yet.";
    return `The bell has rung. ${isAsked ? "Tap who won." : `${counted(open.length, "table")} to go.`}`;
  }

  function bell() {
    const head = view.tables[0];
    const [ring, unring] = ["ring", "retract"].map((kind) => head && offer(view, head, kind));
    if (!view.legal.some((move) => head?.seats.includes(move.by))) return null;
    const text = "The round goes on as if it had not rung.";
    return (
      <ActionButton
        key={String(view.bell)}
        shortcut="r"
        label={ring ? "Ring" : "Rung"}
        detail={ring ? "the bell" : "take it back"}
        terse={!ring && !unring}
        refusal={ring || unring ? undefined : "The head table’s win or Bunco has rung the bell."}
        ready={ready}
        shieldMs={SHIELD_MS.unforeseen}
        onPress={() => (ring ? play([ring]) : ask({ title: "Take back the bell?", text, move: unring }))}
      />
    );
  }
  const actions = isMoving ? (
    <SeatedButton view={view} onPress={() => sitDown(seating)} />
  ) : (
    <>
      <ActionButton terse shortcut="c" label="Cards" detail="" ready onPress={() => showCards(true)} />
      <ActionButton
        primary
        terse
        shortcut="b"
        label="Bunco!"
        detail=""
        ready={ready}
        onPress={() => setPickingAt(seating)}
      />
      {bell()}
    </>
  );

  const target = (
    <span class="target">
      Roll <Die face={view.target} />
      <span class="for-readers">{view.target}s</span>
    </span>
  );
  const line = told("round") ? `Round ${view.round}: take your new seats.` : newest[0]?.text;
  return (
    <>
      <Scores
        view={{ ...view, up: [] }}
        standings={tallies(view, { full: view.rounds, unit: () => "won" })}
      />
      <Board
        screen={{ ...screen, undo: view.code ? askUndo : undo }}
        plate={target}
        line={line ?? "Take your seats, partners opposite."}
        need={!view.over && [lastBunco(view), situation()].filter(Boolean).join("\n")}
        momentOf={momentOf}
        actions={view.legal.length > 0 && actions}
      >
        {isMoving ? (
          <Seating view={view} name={only} />
        ) : (
          <ReportTables view={view} ready={ready} onWin={(move) => play([move])} onDoubt={doubtWin} />
        )}
        <TravelingDie view={view} />
      </Board>
      {pickingAt === seating && (
        <BuncoPicker view={view} onPick={pick} onClose={() => setPickingAt(undefined)} />
      )}
      {showsCards && <Cards view={view} onClose={() => showCards(false)} />}
      {isAsking && (
        <Question
          title={doubt.title}
          text={doubt.text}
          no="Leave it"
          yes="Take it back"
          onYes={confirm}
          onClose={() => setDoubt(undefined)}
        />
      )}
    </>
  );
}

/** An undo leaves no news, and can send everybody back to their old seats. */
function useUndoAlert({ moves_played, round }: BuncoView) {
  const known = useRef({ moves_played, round });
  useEffect(() => {
    if (round < known.current.round) toast(`Undone: back to round ${round}.`);
    else if (moves_played < known.current.moves_played) toast("The newest move was undone.");
    known.current = { moves_played, round };
  }, [moves_played]);
}
