import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Schemas } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { Face, portraitOf } from "../../shared/Face";
import { counted, listed, points } from "../../shared/format";
import { Icon } from "../../shared/Icon";
import { go } from "../../shared/navigation";
import { Row } from "../../shared/Row";
import "../../shared/fields.css";
import "./league.css";

type Shown = Schemas["League"];
type PastEvening = Schemas["PastEvening"];

const EVENINGS = 10;

const day = (seconds: number) => new Date(seconds * 1000).toLocaleDateString([], { dateStyle: "medium" });

const namesOf = (evening: PastEvening) => listed(evening.leaders.map(({ name }) => name));

export function League() {
  const [season, setSeason] = useState("");
  const [evenings, setEvenings] = useState(EVENINGS);
  const [tries, setTries] = useState(0);
  const [problem, setProblem] = useState("");
  const league = useFetched(
    () =>
      api.league(season, evenings).then((shown) => {
        setProblem("");
        return shown;
      }),
    [season, evenings, tries],
    (error) => setProblem((error as Error).message),
  );
  if (problem) {
    return (
      <p class="card" role="alert">
        <span>{problem}</span>
        <button type="button" class="pill" onClick={() => setTries(tries + 1)}>
          Try again
        </button>
      </p>
    );
  }
  if (league === undefined) return <p class="card">Adding up the league…</p>;
  if (!league || (!league.table.length && !season && league.seasons.length < 2)) {
    return (
      <p class="card">
        The league begins when two people finish a game against each other. Games alone or only against bots
        are practice.
      </p>
    );
  }
  return (
    <div class="league">
      {league.champion && <Champion evening={league.champion} table={league.table} />}
      <section class="card season">
        <h2 class="for-readers">{league.season.title}</h2>
        <select
          class="field which-game"
          aria-label="Season"
          value={season || league.season.id}
          onChange={(event) => setSeason(event.currentTarget.value)}
        >
          {league.seasons.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
        {league.table.length ? <Table league={league} /> : <p class="row">No league games in this season.</p>}
      </section>
      {league.table.length > 0 && (
        <div class="league-side">
          <section class="card">
            <h2>The season’s records</h2>
            <dl class="records">
              {league.records.map(({ title, value, names }) => (
                <div key={title}>
                  <dt>{title}</dt>
                  <dd>
                    <strong>{points(value)}</strong>{" "}
                    {names.length > 2 ? `Shared by ${names.length}` : listed(names)}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
          <section class="card">
            <h2>Evenings</h2>
            <ul class="rows">
              {league.evenings.map((evening) => (
                <Row
                  key={evening.game_id}
                  picture={<Icon name={evening.over ? "crown" : "clock"} />}
                  title={`${namesOf(evening)} ${evening.over ? "won" : "ahead so far"}`}
                  detail={[
                    day(evening.played_at),
                    counted(evening.games, "game"),
                    counted(evening.players, "player"),
                  ].join(" · ")}
                  onClick={() =>
                    go(evening.over ? `/evening/${evening.game_id}` : `/game/${evening.game_id}?past`)
                  }
                />
              ))}
              {league.has_older_evenings && (
                <Row title="Older evenings…" onClick={() => setEvenings(evenings + 3 * EVENINGS)} />
              )}
            </ul>
          </section>
        </div>
      )}
    </div>
  );
}

function Champion({ evening, table }: { evening: PastEvening; table: Shown["table"] }) {
  const { leaders } = evening;
  return (
    <section class="reigning" aria-label="Reigning champion">
      <div>
        <Icon name="crown" />
        <span>
          {leaders.slice(0, 3).map(({ name }) => (
            <Face key={name} portrait={portraitOf(name, [...table, ...leaders])} />
          ))}
        </span>
      </div>
      <p>
        <span class="label">Reigning champion{leaders.length > 1 && "s"}</span>
        <strong>{namesOf(evening)}</strong>
        <small>Won the evening of {day(evening.played_at)}</small>
      </p>
    </section>
  );
}

function Table({ league: { table, season } }: { league: Shown }) {
  const winners = table.filter((row) => row.place === 1).map((row) => row.name);
  return (
    <>
      {season.over && winners.length > 0 && <p class="season-won">{listed(winners)} won this season.</p>}
      <ol class="league-table">
        {table.map((row) => (
          <li key={row.name} data-place={row.place}>
            <span class="rank">{row.place ?? "–"}</span>
            <Face portrait={portraitOf(row.name, table)} />
            <span>
              <strong>{row.name}</strong>
              <small>
                {counted(row.wins, "win")} in {counted(row.games, "game")}
                {row.games_to_place > 0 &&
                  (season.over ? " · too few for a place" : ` · ${row.games_to_place} more for a place`)}
              </small>
            </span>
            <strong class="rating">
              <span class="for-readers">rating </span>
              {points(row.rating)}
            </strong>
          </li>
        ))}
      </ol>
      <p class="caveat">
        A rating follows your placings, not only your wins. It moves only when you play, so a missed week
        costs nothing. Practice, alone or only against bots, is left out.
      </p>
    </>
  );
}
