import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { ListedGame } from "../../api/types";
import { counted, when } from "../../shared/format";
import { useRemembered } from "../../shared/memory";
import { go } from "../../shared/navigation";
import { Page } from "../../shared/Page";
import { Row } from "../../shared/Row";
import "../../shared/fields.css";
import { givenAway } from "./givenAway";
import { mayBeGraded, peopleOf, playersIn, sameName } from "./pupils";
import { Retries } from "./Retries";
import { Trend } from "./Trend";
import { useAsked } from "./useAsked";
import { useGrades } from "./useGrades";
import { Waiting } from "./Waiting";

const TITLE = "My progress";
const GAMES_IN_A_TREND = 30;
const PAGE = 100;
const MOST_PAGES = 5;

async function finishedGames() {
  const games: ListedGame[] = [];
  for (let page = 0; page < MOST_PAGES && games.length === page * PAGE; page++)
    games.push(...(await api.games(`over=true&limit=${PAGE}&offset=${games.length}`)));
  return games.filter(mayBeGraded);
}

/** Each player's grades over their last games. */
export function Progress() {
  const { answer: games, ...waiting } = useAsked(finishedGames, "");
  const [chosen, choose] = useRemembered("progress of", "");
  const names = playersIn(games ?? []);
  const name = names.find((one) => sameName(one, chosen)) ?? names[0];
  if (games && name) {
    const own = games.filter((game) => peopleOf(game).some((seat) => sameName(seat.name, name)));
    return <OfPlayer key={name} games={own.slice(0, GAMES_IN_A_TREND)} {...{ name, names, choose }} />;
  }
  return (
    <Page title={TITLE}>
      {games ? (
        <section class="card teacher-card">
          <h2>No grades yet</h2>
          <p>Finish a game of Zilch against a friend or a bot, and the coach will grade your choices.</p>
          <button type="button" class="button primary" onClick={() => go("/")}>
            Let’s play
          </button>
        </section>
      ) : (
        <Waiting {...waiting} />
      )}
    </Page>
  );
}

interface Props {
  games: ListedGame[];
  name: string;
  names: string[];
  choose(name: string): void;
}

function OfPlayer({ games, name, names, choose }: Props) {
  const { found, left, problem, onAgain } = useGrades(games, name);
  const [retrying, retry] = useState<ListedGame[]>();
  if (retrying) return <Retries games={retrying} name={name} onClose={() => retry(undefined)} />;

  const graded = found.flatMap(({ grade, ...rest }) => (grade?.band ? [{ grade, ...rest }] : []));
  const grades = graded.map((one) => one.grade);
  const exact = graded.every((one) => one.exact);
  const withMistakes = found.filter((one) => one.grade?.retries).map((one) => one.game);
  return (
    <Page title={TITLE}>
      <div class="progress">
        <section class="card teacher-card">
          {names.length > 1 ? (
            <select
              class="field"
              aria-label="Whose progress"
              value={name}
              onChange={(event) => choose(event.currentTarget.value)}
            >
              {names.map((one) => (
                <option key={one} value={one}>
                  {one}
                </option>
              ))}
            </select>
          ) : (
            <h2 class="clipped">{name}</h2>
          )}
          {grades.length > 0 && !left && <Trend grades={grades} exact={exact} />}
          {!grades.length && !left && !problem && (
            <p>No game had enough decisions for a grade. A turn that is entered as a total hides them.</p>
          )}
          {withMistakes.length > 0 && (
            <button type="button" class="button primary" onClick={() => retry(withMistakes)}>
              Try my mistakes again
            </button>
          )}
          {left > 0 && (
            <p class="caveat" role="status">
              The coach has {counted(left, "game")} still to grade…
            </p>
          )}
        </section>
        {problem && <Waiting problem={`Not every game could be graded. ${problem}`} onAgain={onAgain} />}
        {found.length > 0 && (
          <section class="card">
            <h2>Game by game</h2>
            <ul class="rows">
              {found.map(({ game, grade, exact }) => (
                <Row
                  key={game.id}
                  title={
                    grade?.band
                      ? `${grade.band}, ${givenAway(grade.given_away, exact)}`
                      : "Too few decisions for a grade"
                  }
                  detail={[when(game.played_at), grade?.habit?.text].filter(Boolean).join(" · ")}
                  onClick={() => go(`/review/${game.id}`)}
                />
              ))}
            </ul>
          </section>
        )}
      </div>
    </Page>
  );
}
