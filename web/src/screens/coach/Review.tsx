import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Schemas, TableView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { Caveat, chance, Thinking } from "../../shared/CoachOptions";
import { SmallDice } from "../../shared/Die";
import { Face } from "../../shared/Face";
import { points } from "../../shared/format";
import { IconButton } from "../../shared/Icon";
import { Notice } from "../../shared/Notice";
import { Page } from "../../shared/Page";
import { Row } from "../../shared/Row";
import { useKeys } from "../../shared/useKeys";
import { portraitOfSide } from "../table/portraitOfSide";
import { Grades } from "../teacher/Grades";
import { keepGrades } from "../teacher/gradeMemory";
import { Retries } from "../teacher/Retries";
import { ChanceChart } from "./ChanceChart";
import "./coach.css";

type Found = Schemas["GradedReview"];

const MISTAKES_SHOWN = 8;

const signed = (share: number) => `${share < -0.0005 ? "−" : "+"}${Math.abs(100 * share).toFixed(1)}`;

export function Review({ id }: { id: string }) {
  const [refusal, setRefusal] = useState<string>();
  const refused = (error: unknown) => setRefusal((error as Error).message);
  const view = useFetched(() => api.view(id), id, refused);
  const review = useFetched(() => api.review(id), id, refused);
  const [retrying, retry] = useState<string>();
  const table = view && !("lobby" in view) ? view : undefined;
  useEffect(() => table && review && keepGrades(table, review), [table, review]);
  if (refusal && !(table && review)) return <Notice text={refusal} mayPass />;
  if (retrying && table) return <Retries games={[table]} name={retrying} onClose={() => retry(undefined)} />;
  return (
    <Page title="The review" back={`/game/${id}`}>
      {table && review ? <Findings view={table} review={review} onRetry={retry} /> : <Thinking />}
    </Page>
  );
}

function Findings({
  view,
  review,
  onRetry,
}: {
  view: TableView;
  review: Found;
  onRetry(name: string): void;
}) {
  const last = review.steps.length - 1;
  const [at, setAt] = useState(review.mistakes[0]?.move ?? 0);
  const stepTo = (move: number) => setAt(Math.max(0, Math.min(last, move)));
  useKeys({ arrowleft: () => stepTo(at - 1), arrowright: () => stepTo(at + 1) });
  const step = review.steps[at];
  const mistakes = review.mistakes.filter((one) => one.move === at);
  const accounts = review.judged ? review.players : [];
  const stepper = useRef<HTMLElement>(null);
  const show = (move: number) => {
    stepTo(move);
    stepper.current?.scrollIntoView();
  };
  return (
    <div class="review">
      {review.grades.length > 0 && <Grades view={view} review={review} onRetry={onRetry} />}
      <section ref={stepper} class="steps" aria-label="Step through the game">
        <ChanceChart view={view} review={review} at={at} />
        <div class="stepper">
          <IconButton icon="back" label="A move back" onClick={() => stepTo(at - 1)} />
          <input
            type="range"
            aria-label="The move"
            max={last}
            value={at}
            onInput={(event) => stepTo(event.currentTarget.valueAsNumber)}
          />
          <IconButton icon="next" label="A move on" onClick={() => stepTo(at + 1)} />
        </div>
        <div class="step" role="status">
          <p>
            <span class="label">Round {step?.round}</span>{" "}
            {step && step.dice.length > 0 && <SmallDice dice={step.dice} />}
          </p>
          <p>
            {step?.text}
            {mistakes.map(({ by, roller, better }) => (
              <em key={by}>{` Best${by === roller ? "" : ` for ${by}`}: ${better}.`}</em>
            ))}
          </p>
        </div>
        <ul class="standings">
          {Object.entries(step?.scores ?? {}).map(([name, score]) => (
            <li key={name}>
              <Face portrait={portraitOfSide(view, name)} />
              <span class="clipped">{name}</span>
              <small>{points(score)}</small>
              <strong>{chance(step?.chances[name] ?? 0, review.exact)}</strong>
            </li>
          ))}
        </ul>
      </section>
      <section class="card">
        <h2>Luck or skill?</h2>
        {review.judged ? (
          <p class="caveat">
            In percentage points of the chance of winning. Start, luck and skill add up to the result.
          </p>
        ) : (
          <p>{review.note}</p>
        )}
        {accounts.map((one) => (
          <div class="account" key={one.name}>
            <h3>
              <Face portrait={portraitOfSide(view, one.name)} />
              <span class="clipped">{one.name}</span>
            </h3>
            <dl>
              {[
                ["Start", (100 * one.start).toFixed(1)],
                ["Luck", signed(one.luck)],
                ["Skill", signed(one.skill)],
                ["Result", (100 * one.result).toFixed(0)],
              ].map(([title, value]) => (
                <div key={title}>
                  <dt class="label">{title}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
            </dl>
            <small>
              Skill is {signed(-one.mistakes)} from own mistakes and {signed(one.gifts)} from opponents’.
            </small>
          </div>
        ))}
        <Caveat doubt={review.doubt} />
      </section>
      {review.judged > 0 && (
        <section class="card">
          <h2>The costliest choices</h2>
          {review.note && <p>{review.note}</p>}
          <ol class="rows">
            {review.mistakes.slice(0, MISTAKES_SHOWN).map((one) => (
              <Row
                key={`${one.move} ${one.by}`}
                picture={<span class="win">{signed(-one.cost)}</span>}
                title={`${one.by}, round ${one.round}${one.by === one.roller ? "" : `, on ${one.roller}’s roll`}: ${one.played}`}
                detail={`Better: ${one.better}`}
                onClick={() => show(one.move)}
              />
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}
