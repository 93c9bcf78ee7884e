import type { Schemas, TableView } from "../../api/types";
import { Face, portraitOf } from "../../shared/Face";
import { Fold } from "../../shared/Fold";
import { counted } from "../../shared/format";
import "./teacher.css";
import { givenAway } from "./givenAway";

interface Props {
  view: TableView;
  review: Schemas["GradedReview"];
  onRetry(name: string): void;
}

/** How well each player chose, whatever the dice did. */
export function Grades({ view, review, onRetry }: Props) {
  const own = view.seats.filter((seat) => seat.mine && !seat.bot);
  const isYou = (grade: Schemas["Grade"]) => own.length === 1 && own[0]?.name === grade.name;
  const grades = [...review.grades].sort((one, other) => Number(isYou(other)) - Number(isYou(one)));
  return (
    <section class="card">
      <h2>How well did you choose?</h2>
      {grades.map((grade) => (
        <div class="account grade" key={grade.name}>
          <h3>
            <Face portrait={portraitOf(grade.name, view.seats)} />
            <span class="clipped">{grade.name}</span>
            {grade.band && <span class="band">{grade.band}</span>}
          </h3>
          <small>
            {grade.band
              ? `${grade.decisions} real decisions gave away ${givenAway(grade.given_away, review.exact)} of a win each, on average.`
              : `${counted(grade.decisions, "real decision")}: too few for a grade.`}
          </small>
          {grade.habit && !grade.is_bot && (
            <p>
              {isYou(grade) ? "You" : grade.name} {grade.habit.text}, which cost {review.exact ? "" : "≈"}
              {(100 * grade.habit.cost).toFixed(1)}% of a win.
            </p>
          )}
          {grade.retries > 0 && !grade.is_bot && (
            <button type="button" class="button primary" onClick={() => onRetry(grade.name)}>
              {isYou(grade) ? "Try my mistakes again" : `Try ${grade.name}’s mistakes again`}
            </button>
          )}
        </div>
      ))}
      <Scale bands={review.bands} />
    </section>
  );
}

export function Scale({ bands }: { bands: readonly Schemas["Band"][] }) {
  return (
    <Fold quiet title="What the grades mean">
      <p class="caveat">
        Each choice but the best gives away some of your chance of winning. A grade is the average, over the
        decisions that mattered. How the dice then fell plays no part.
      </p>
      <dl class="scale">
        {bands.map(({ name, under }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{under === null ? "more" : `under ${givenAway(under)}`}</dd>
          </div>
        ))}
      </dl>
    </Fold>
  );
}
