import type { Schemas } from "../../api/types";
import { Die, SmallDice } from "../../shared/Die";
import { Face, portraitOf } from "../../shared/Face";
import { ActionButton } from "../../shared/play/ActionButton";

export type BuncoView = Schemas["BuncoTableView"];
export type Table = Schemas["BuncoTable"];

export const tableName = (place: number) => (place ? `Table ${place + 1}` : "Head table");

/** The roll with which this player's table ended the round before. */
export const lastRollOf = (view: BuncoView, name = "") =>
  view.last_rolls.find((roll) => roll.seats.includes(name) && roll.said);

const GHOST = {
  colour: "#9db4d6",
  drawing: (
    <g>
      <path d="M15 54V30a17 17 0 0134 0v24l-6-5-5 5-6-5-6 5-5-5z" fill="#fff" />
      <path d="M26 30v4M38 30v4" stroke="#2b1d10" stroke-width="4" stroke-linecap="round" />
    </g>
  ),
};

export const SeatFace = ({ view, name }: { view: BuncoView; name?: string | null }) => (
  <Face portrait={name ? portraitOf(name, view.seats) : GHOST} />
);

/** Other news soon pushes a Bunco out, so its roller's name stays on show. The traveling die says the same. */
export const lastBunco = ({ last_bunco, rules }: BuncoView) =>
  last_bunco && !rules.traveling_die && `Last Bunco: ${last_bunco}`;

/** Who holds it, if the rules have one. */
export function TravelingDie({ view }: { view: BuncoView }) {
  if (!view.rules.traveling_die) return null;
  return (
    <p class="traveling-die" key={view.traveling_die}>
      <Die face={5} />
      <span>Traveling die:</span>
      <strong class="clipped">{view.traveling_die ?? "nobody has it"}</strong>
    </p>
  );
}

/** The two partnerships of a table, and their points. */
export function Pairs({ view, table }: { view: BuncoView; table: Table }) {
  return (
    <div class="pairs">
      {[0, 1].map((side) => (
        <div key={side} class="pair">
          <ul>
            {[side, side + 2].map((seat) => {
              const name = table.seats[seat];
              return (
                <li key={seat} aria-current={Boolean(table.roller) && seat === table.up}>
                  <SeatFace view={view} name={name} />
                  <span class="clipped">{name ?? "Ghost"}</span>
                </li>
              );
            })}
          </ul>
          <strong key={table.points[side]}>{table.points[side]}</strong>
        </div>
      ))}
    </div>
  );
}

const statusOf = ({ roller, tiebreak }: Table) => (!roller ? "done" : tiebreak ? "tie-break" : "");

export function AllTables({ view }: { view: BuncoView }) {
  return (
    <ol class="all-tables" data-count={view.tables.length}>
      {view.tables.map((table, place) => (
        <li key={place} data-done={!table.roller}>
          <h3>
            {tableName(place)} <small>{statusOf(table)}</small>
            <span
              class="table-dice"
              key={table.thrown_at}
              role="img"
              aria-label={table.said || view.last_rolls[place]?.said || "No roll yet in this round"}
            >
              {table.dice.map((face, die) => (
                <span key={die} data-hit={Boolean(table.said) && face === view.target}>
                  <Die face={face} />
                </span>
              ))}
            </span>
          </h3>
          <Pairs view={view} table={table} />
        </li>
      ))}
    </ol>
  );
}

/** Where a player sits in the round that is beginning. */
export function Seating({ view, name }: { view: BuncoView; name: string }) {
  const place = view.tables.findIndex((table) => table.seats.includes(name));
  const seats = view.tables[place]?.seats ?? [];
  const partner = seats[(seats.indexOf(name) + 2) % seats.length];
  const result = view.cards[name]?.last_round;
  const lastRoll = lastRollOf(view, name);
  return (
    <div class="seating" role="status">
      {lastRoll && (
        <p class="last-roll">
          Last roll <SmallDice dice={lastRoll.dice} />
        </p>
      )}
      {result && <p>You {result}.</p>}
      <p>Sit at</p>
      <strong>{tableName(place)}</strong>
      <p>with</p>
      <SeatFace view={view} name={partner} />
      <strong class="clipped">{partner ?? "a ghost"}</strong>
    </div>
  );
}

export const SeatedButton = ({ view, onPress }: { view: BuncoView; onPress(): void }) => (
  <ActionButton
    primary
    shortcut="r"
    label="I’m there"
    detail={`round ${view.round}`}
    ready
    onPress={onPress}
  />
);
