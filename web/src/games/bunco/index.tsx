import { useState } from "preact/hooks";
import type { News } from "../../api/types";
import { Die } from "../../shared/Die";
import { counted } from "../../shared/format";
import { ownSeats, whoIsUp } from "../../shared/isUp";
import { ActionButton } from "../../shared/play/ActionButton";
import { Board, usePlayer } from "../../shared/play/Board";
import { DiceRow, placesOf } from "../../shared/play/Dice";
import { Scores, tallies } from "../../shared/play/Scores";
import type { ScreenProps } from "../../shared/play/screenProps";
import { turnPrompt } from "../../shared/speech/turnPrompt";
import type { OwnScreen } from "../gameScreen";
import "./bunco.css";
import { MOMENTS } from "./moments";
import { ReportScreen } from "./ReportScreen";
import {
  AllTables,
  type BuncoView,
  lastBunco,
  lastRollOf,
  Pairs,
  SeatedButton,
  Seating,
  TravelingDie,
  tableName,
} from "./Tables";

/** The one table that this device sits at. One at several, or at none, sees them all. */
function ownTable(view: BuncoView) {
  const own = ownSeats(view);
  const tables = view.tables.filter((table) => own.some((name) => table.seats.includes(name)));
  return view.tables.length === 1 ? view.tables[0] : tables.length === 1 ? tables[0] : undefined;
}

/** The dice on this device: its table's, or until that has a roll, the last of the table that it came from. */
function ownRoll(view: BuncoView) {
  const table = ownTable(view);
  return table && !table.said ? (lastRollOf(view, ownSeats(view)[0]) ?? table) : table;
}

export const bunco: OwnScreen<BuncoView> = {
  Screen: (screen) => (screen.view.is_reported ? <ReportScreen {...screen} /> : <Screen {...screen} />),
  subtitle: ({ round, rounds }) => `Round ${round} of ${rounds}`,
  lanes: () => "A dot is a round won.",
  thrownAt: (view) => ownRoll(view)?.thrown_at ?? 0,
  // Several tables roll at once, and one voice cannot keep up with them all.
  spoken(view, { kind, by, text }) {
    const isHere = by && (ownSeats(view).includes(by) || ownTable(view)?.seats.includes(by));
    return isHere || !["roll", "wipeout"].includes(kind) ? text : "";
  },
  prompt: (view) =>
    view.is_reported
      ? ""
      : turnPrompt(view, whoIsUp(view) ?? ownTable(view)?.roller, `roll for ${view.target}s`),
  keys: "R rolls.",
  reports: { keys: "B notes a Bunco, R rings the bell, C shows the cards, U undoes." },
};

function Screen(screen: ScreenProps<BuncoView>) {
  const { view, incoming, play } = screen;
  const { me, ready } = usePlayer(screen);
  const [seatedFor, sitDown] = useState(0);
  const [only, ...others] = ownSeats(view);
  const alone = others.length ? undefined : only;
  const table = ownTable(view);
  const place = view.tables.findIndex((one) => (me ? one.roller === me : one === table));
  const isMoving =
    alone && seatedFor !== view.round && !view.over && view.tables.length > 1 && (table?.turns ?? 0) < 4;
  const shown = (incoming && ownRoll(incoming)) ?? ownRoll(view);
  const card = view.cards[alone ?? ""];

  function momentOf(news: News) {
    const isElsewhere = news.by && table && !table.seats.includes(news.by);
    return isElsewhere ? undefined : MOMENTS[news.kind];
  }
  function situation() {
    if (table && !table.roller) return "Your table is done. Others are still rolling.";
    if (table?.far_ahead && view.seats.some((seat) => seat.bot && seat.name === table.roller)) {
      return `${table.roller} waits for the head table to catch up.`;
    }
    if (table?.tiebreak) return "A tie! Everybody gets one more turn.";
    if (view.bell) return me ? "The bell has rung: finish your turn." : "The bell has rung.";
    const wins = view.scores[alone ?? ""] ?? 0;
    return card && `${wins} won · ${card.losses} lost · ${counted(card.buncos, "Bunco")}`;
  }
  const need = [lastBunco(view), situation()].filter(Boolean).join("\n");
  function actions() {
    if (isMoving) {
      return <SeatedButton view={view} onPress={() => sitDown(view.round)} />;
    }
    const seat = view.tables[place];
    const forWhom = seat?.seats[seat.up] ? me : `${me}, for a ghost`;
    return (
      me && (
        <ActionButton
          primary
          key="roll"
          shortcut="r"
          label={`Roll for ${view.target}s`}
          detail={`${forWhom} · ${tableName(place)}`}
          ready={ready}
          onPress={() => play([{ by: me, do: "roll" }])}
        />
      )
    );
  }

  const target = (
    <span class="target">
      Roll <Die face={view.target} />
      <span class="for-readers">{view.target}s</span>
      {table && view.tables.length > 1 && !isMoving && ` at ${tableName(view.tables.indexOf(table))}`}
    </span>
  );
  const head = view.tables[0];
  const result = view.news.filter((news) => news.kind === "result").at(-1)?.text;
  const isFresh = (table ? [table] : view.tables).every((one) => !one.said);
  const opening = isFresh && result ? `${result} Now for new partners.` : "";
  const line = view.over ? result : opening || table?.said;
  return (
    <>
      <Scores view={view} standings={tallies(view, { full: view.rounds, unit: () => "won" })} />
      <Board
        screen={screen}
        plate={target}
        name={table?.roller}
        line={isMoving ? "" : line}
        need={!view.over && need}
        momentOf={momentOf}
        actions={actions()}
      >
        {isMoving ? (
          <Seating view={view} name={alone} />
        ) : table && shown ? (
          <>
            <Pairs view={view} table={table} />
            <div class="dice-area">
              <DiceRow
                dice={shown.dice}
                move={shown.thrown_at}
                flying={incoming && placesOf(shown.dice)}
                marked={
                  incoming || !table.said || table.wiped_out
                    ? []
                    : placesOf(table.dice, (face) => face === view.target || new Set(table.dice).size === 1)
                }
              />
            </div>
            {head && head !== table && (
              <p>
                The head table has {head.points.join(" to ")}
                {view.bell ? "." : ", and rings at 21."}
              </p>
            )}
          </>
        ) : (
          <AllTables view={view} />
        )}
        <TravelingDie view={view} />
      </Board>
    </>
  );
}
