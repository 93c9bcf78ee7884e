import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Schemas, Seat } from "../../api/types";
import { Dialog } from "../../shared/Dialog";
import { Page } from "../../shared/Page";
import { ShieldedButton } from "../../shared/ShieldedButton";
import { play as sound } from "../../shared/sound";
import { Answer } from "./Answer";
import { Closable } from "./Closable";
import { Exercise } from "./Exercise";
import { sameName } from "./pupils";
import { useAsked } from "./useAsked";
import { Waiting } from "./Waiting";

interface Game {
  id: string;
  seats: readonly Seat[];
}

interface Props {
  /** The newest first. */
  games: readonly Game[];
  name: string;
  onClose(): void;
}

/** A player's mistakes, played again game by game. */
export function Retries({ games, name, onClose }: Props) {
  const [place, setPlace] = useState(0);
  const game = games[place];
  const onEarlier = games[place + 1] && (() => setPlace(place + 1));
  const player = game?.seats.find((seat) => sameName(seat.name, name))?.name ?? name;
  return (
    <Closable onClose={onClose}>
      {game && <OfGame key={game.id} {...{ game, player, onEarlier, onClose }} />}
    </Closable>
  );
}

function OfGame(props: { game: Game; player: string; onEarlier?(): void; onClose(): void }) {
  const { game, player, onEarlier, onClose } = props;
  const { answer: retries, ...waiting } = useAsked(() => api.retries(game.id, player), game.id);
  /** For each one so far, whether it was put right at the first try. */
  const [results, setResults] = useState<boolean[]>([]);
  const retry = retries?.[results.length];
  if (retry) {
    return (
      <Retry
        key={results.length}
        title={`Mistake ${results.length + 1} of ${retries.length}`}
        onNext={(atOnce) => setResults([...results, atOnce])}
        {...{ retry, game, player, onClose }}
      />
    );
  }
  return (
    <Page title="Your mistakes" onBack={onClose}>
      {retries ? (
        <section class="card teacher-card">
          <h2>
            {retries.length
              ? `${results.filter(Boolean).length} of ${retries.length} put right at the first try`
              : "This game has none to try again"}
          </h2>
          {onEarlier && (
            <ShieldedButton class="button" onPress={onEarlier}>
              Those of an earlier game
            </ShieldedButton>
          )}
          <ShieldedButton class="button primary" onPress={onClose}>
            Done
          </ShieldedButton>
        </section>
      ) : (
        <Waiting {...waiting} />
      )}
    </Page>
  );
}

interface RetryProps {
  retry: Schemas["Retry"];
  game: Game;
  player: string;
  title: string;
  onNext(wasRightAtOnce: boolean): void;
  onClose(): void;
}

function Retry({ retry, game, player, title, onNext, onClose }: RetryProps) {
  const [picks, setPicks] = useState<number[]>([]);
  const [stage, setStage] = useState<"choosing" | "missed" | "answered">("choosing");
  const isRight = (place = retry.right) => place < retry.right;
  const picked = picks.at(-1) ?? 0;
  const again = () => setStage("choosing");
  function pick(place: number) {
    setPicks([...picks, place]);
    setStage(isRight(place) ? "answered" : "missed");
    sound(isRight(place) ? "cheer" : "oops");
  }
  const answer = stage === "answered" && (
    <Answer
      exercise={retry}
      title={isRight(picked) ? "That’s better!" : "The coach says"}
      picked={picked}
      next="Next"
      onNext={() => onNext(isRight(picks[0]))}
    />
  );
  const answers = (
    <div class="button-pair">
      <button type="button" class="button" onClick={() => setStage("answered")}>
        Show me
      </button>
      <button type="button" class="button primary" onClick={again}>
        Try again
      </button>
    </div>
  );
  return (
    <>
      <Exercise
        exercise={retry}
        player={player}
        seats={game.seats}
        heading={{ title, onBack: onClose }}
        caption={`In the game: ${retry.played}. Find better!`}
        controls={answer || undefined}
        onPick={pick}
      />
      {stage === "missed" && (
        <Dialog title="Not yet" footer={answers} onClose={again}>
          <p>There is a better choice than that.</p>
        </Dialog>
      )}
    </>
  );
}
