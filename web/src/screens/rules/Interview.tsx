import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Answers, CheckedRules, Keys, Schemas } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { Dialog } from "../../shared/Dialog";
import { useRemembered } from "../../shared/memory";
import { shieldFromStrayTap } from "../../shared/shield";
import { Asked } from "./Asked";
import "./editor.css";
import "./interview.css";
import { notePlace, recallPlace } from "./interviewPlace";
import { Outcome } from "./Outcome";

type Question = Schemas["Question"];

interface Props {
  game: string;
  onUse(changes: Keys, name?: string): void;
  onSaved(name: string, changes: Keys): void;
  onEdit(start: CheckedRules, name?: string): void;
  onClose(): void;
}

/** "How do you play?" The server makes each question from the answers so far, which this device remembers. */
export function Interview({ game, onUse, onSaved, onEdit, onClose }: Props) {
  const [answers, setAnswers] = useRemembered<Answers>(`answers ${game}`, {});
  const [at, setAt] = useState(() => recallPlace(game) ?? 0);
  const [isMovingOn, setMovingOn] = useState(false);
  const [saved, setSaved] = useState<{ name: string; toml: string }>();
  const heading = useRef<HTMLHeadingElement>(null);
  const asked = JSON.stringify(answers);
  const told = useFetched(async () => ({ asked, ...(await api.interview(game, answers)) }), asked);
  const question = told?.questions[at];
  const outcome = told && !question ? told.outcome : null;
  const name = saved?.toml === outcome?.checked.toml ? saved?.name : undefined;

  useLayoutEffect(() => {
    notePlace(game, at);
    return () => notePlace(game);
  }, [at]);

  // What comes next depends on this answer, so it waits for the server.
  useEffect(() => {
    if (!isMovingOn || told?.asked !== asked) return;
    setMovingOn(false);
    if (question && !question.problem) setAt(at + 1);
    else document.querySelector<HTMLElement>(".answers [aria-invalid]")?.focus();
  }, [isMovingOn, told, asked]);

  // The complaint takes room at the foot, and must not cover what it is about.
  useEffect(() => {
    document.querySelector(".answers > [data-wrong=true]")?.scrollIntoView({ block: "nearest" });
  }, [question?.problem?.text]);

  useLayoutEffect(() => {
    shieldFromStrayTap();
    heading.current?.closest(".paper-body")?.scrollTo(0, 0);
    heading.current?.focus();
  }, [at, Boolean(told)]);

  function answer({ id }: Question, chosen: Answers[string], isWhole: boolean) {
    setAnswers({ ...answers, [id]: chosen });
    setMovingOn(isWhole);
  }

  function back() {
    setMovingOn(false);
    if (at) setAt(at - 1);
    else onClose();
  }

  function noteSaved(as: string, rules: CheckedRules) {
    setSaved({ name: as, toml: rules.toml });
    onSaved(as, rules.changes);
  }

  const isAnswered = question?.takes_many || question?.options.some(({ id }) => answers[question.id]?.[id]);
  const footer = (
    <>
      <p class="problem" role="alert">
        {question?.problem?.text}
      </p>
      <div class="interview-buttons">
        <button type="button" class="button" onClick={back}>
          Back
        </button>
        {outcome ? (
          <button type="button" class="button primary" onClick={() => onUse(outcome.checked.changes, name)}>
            Use these rules
          </button>
        ) : isAnswered ? (
          <button type="button" class="button primary" onClick={() => setMovingOn(true)}>
            Next
          </button>
        ) : (
          <small>{told && "Tap your answer."}</small>
        )}
      </div>
    </>
  );

  return (
    <Dialog title="How do you play?" wide={Boolean(outcome)} footer={footer} onBack={back} onClose={onClose}>
      <div class="interview">
        <p class="label">
          {question ? `Question ${at + 1} of ${told.questions.length}` : outcome && "Your rules"}
        </p>
        <h3 ref={heading} tabIndex={-1}>
          {question?.text ?? outcome?.heading ?? "One moment…"}
        </h3>
        {question && (
          <Asked
            key={question.id}
            question={question}
            chosen={answers[question.id] ?? {}}
            onAnswer={(chosen, isWhole) => answer(question, chosen, isWhole)}
            onEnter={() => setMovingOn(true)}
          />
        )}
        {outcome && (
          <Outcome
            game={game}
            outcome={outcome}
            name={name}
            onSaved={noteSaved}
            onEdit={() => onEdit(outcome.checked, name)}
          />
        )}
      </div>
    </Dialog>
  );
}
