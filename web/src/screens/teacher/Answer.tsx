import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types";
import { CoachOptions } from "../../shared/CoachOptions";
import { Dialog } from "../../shared/Dialog";
import { ShieldedButton } from "../../shared/ShieldedButton";

interface Props {
  exercise: Schemas["Puzzle" | "Retry"];
  title: string;
  picked: number;
  next: string;
  onNext(): void;
}

/** Stands in place of Roll and Bank, and opens with the coach's figures. Closed, it leaves the position to look at. */
export function Answer({ exercise, title, picked, next, onNext }: Props) {
  const [isOpen, setOpen] = useState(true);
  const onward = (size: string) => (
    <ShieldedButton class={`button primary ${size}`} onPress={onNext}>
      {next}
    </ShieldedButton>
  );
  return (
    <>
      <div class="actions button-pair">
        <ShieldedButton class="button big" onPress={() => setOpen(true)}>
          The answer
        </ShieldedButton>
        {onward("big")}
      </div>
      {isOpen && (
        <Dialog
          title={title}
          footer={<div class="button-pair">{onward("")}</div>}
          onClose={() => setOpen(false)}
        >
          {"lesson" in exercise && <p>{exercise.lesson}</p>}
          <CoachOptions advice={exercise} zilch={exercise.view.words.zilch} picked={picked} />
        </Dialog>
      )}
    </>
  );
}
