import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Schemas } from "../../api/types";
import { CopyField } from "../../shared/CopyField";
import { counted, points } from "../../shared/format";
import { Icon } from "../../shared/Icon";
import { useTitle } from "../../shared/navigation";
import { goBack, Page } from "../../shared/Page";
import { ShieldedButton } from "../../shared/ShieldedButton";
import { play as sound } from "../../shared/sound";
import { Answer } from "./Answer";
import { Closable } from "./Closable";
import { Exercise } from "./Exercise";
import {
  countRight,
  notePick,
  type Played,
  PUZZLES_A_DAY,
  resultToShare,
  streakOn,
  today,
  usePlayed,
} from "./puzzleMemory";
import { useAsked } from "./useAsked";
import { Waiting } from "./Waiting";

const TITLE = "Today’s puzzles";

export function Puzzles() {
  // Midnight does not take the puzzles from under a player.
  const [date] = useState(today);
  const played = usePlayed();
  const picks = played[date] ?? [];
  const [at, setAt] = useState(picks.length);
  const [lookingAt, lookAt] = useState<number>();
  const { answer, ...waiting } = useAsked(() => api.puzzles(date), date);
  const puzzle = answer?.puzzles[lookingAt ?? at];
  const close = () => lookAt(undefined);

  function pick(place: number) {
    notePick(date, at, place);
    sound(place ? "oops" : "cheer");
  }

  if (puzzle && lookingAt !== undefined) {
    return (
      <Closable onClose={close}>
        <Puzzle
          {...{ puzzle, picks }}
          at={lookingAt}
          next="Results"
          onNext={close}
          onBack={close}
          onPick={pick}
        />
      </Closable>
    );
  }
  if (puzzle) {
    const next = at + 1 < PUZZLES_A_DAY ? "Next puzzle" : "Results";
    const onNext = () => setAt(at + 1);
    return (
      <Puzzle key={at} {...{ puzzle, picks, at, next, onNext }} onBack={() => goBack("/")} onPick={pick} />
    );
  }
  return (
    <Page title={TITLE}>
      {at < PUZZLES_A_DAY || lookingAt !== undefined ? (
        <Waiting {...waiting} />
      ) : (
        <Results date={date} played={played} onLook={lookAt} />
      )}
    </Page>
  );
}

interface PuzzleProps {
  puzzle: Schemas["Puzzle"];
  picks: number[];
  at: number;
  next: string;
  onPick(place: number): void;
  onNext(): void;
  onBack(): void;
}

function Puzzle({ puzzle, picks, at, next, onPick, onNext, onBack }: PuzzleProps) {
  useTitle(`${TITLE} · Zilch`);
  const picked = picks[at];
  const goal = `${puzzle.view.phase === "play" ? "To" : "Final round, to"} ${points(puzzle.view.rules.target ?? 0)}`;
  return (
    <Exercise
      exercise={puzzle}
      player={puzzle.view.turn ?? ""}
      heading={{ title: `Puzzle ${at + 1} of ${PUZZLES_A_DAY}`, detail: goal, onBack }}
      caption="One try! Tap dice to change the keep, then roll or bank."
      controls={
        picked === undefined ? undefined : (
          <Answer
            exercise={puzzle}
            title={picked ? "Not this time" : "That’s the one!"}
            {...{ picked, next, onNext }}
          />
        )
      }
      onPick={onPick}
    />
  );
}

function Results({ date, played, onLook }: { date: string; played: Played; onLook(at: number): void }) {
  const picks = played[date] ?? [];
  const text = resultToShare(date, played);
  return (
    <section class="card teacher-card puzzle-results">
      <h2>
        {countRight(picks)} of {PUZZLES_A_DAY} right
      </h2>
      <div class="marks">
        {picks.map((place, at) => (
          <ShieldedButton
            key={at}
            data-right={place === 0}
            aria-label={`Puzzle ${at + 1}: ${place ? "missed" : "right"}`}
            onPress={() => onLook(at)}
          >
            <Icon name={place ? "close" : "check"} />
          </ShieldedButton>
        ))}
      </div>
      <p class="caveat">Tap one to see it again.</p>
      <p class="why">Streak: {counted(streakOn(date, played), "day")}. Five more tomorrow!</p>
      <CopyField label="Your result" what="result" text={text} wraps />
      {"share" in navigator && (
        // Closing the browser's sheet rejects, and is no fault.
        <ShieldedButton class="button primary" onPress={() => navigator.share({ text }).catch(() => {})}>
          Share
        </ShieldedButton>
      )}
    </section>
  );
}
