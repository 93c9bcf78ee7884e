import { Thinking } from "../../shared/CoachOptions";

/** While the coach works, or why it cannot and a way to ask again. */
export function Waiting({ problem, onAgain }: { problem?: string; onAgain(): void }) {
  if (!problem) return <Thinking />;
  return (
    <section class="card teacher-card">
      <p role="alert">{problem}</p>
      <button type="button" class="button primary" onClick={onAgain}>
        Try again
      </button>
    </section>
  );
}
