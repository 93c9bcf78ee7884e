import type { Schemas } from "../../api/types";
import { Die } from "../../shared/Die";
import { Face, portraitOf } from "../../shared/Face";

export type BuncoView = Schemas["BuncoTableView"];
type Table = Schemas["BuncoTable"];

export const tableName = (place: number) => (place ? `Table ${place + 1}` : "Head table");

const GHOST = {
  colour: "#9db4d6",
  drawing: (
    <g>
      <path d="M15 54V30a17 17 0 0134 0v24l-6-5-5 5-6-5-6 5-5-5z" fill="#fff" />
      <path d="M26 30v4M38 30v4" stroke="#2b1d10" stroke-width="4" stroke-linecap="round" />
    </g>
  ),
};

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
                  <Face portrait={name ? portraitOf(name, view.seats) : GHOST} />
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
              aria-label={table.said || "No roll yet in this round"}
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
  return (
    <div class="seating" role="status">
      {result && <p>You {result}.</p>}
      <p>Sit at</p>
      <strong>{tableName(place)}</strong>
      <p>with</p>
      <Face portrait={partner ? portraitOf(partner, view.seats) : GHOST} />
      <strong class="clipped">{partner ?? "a ghost"}</strong>
    </div>
  );
}
