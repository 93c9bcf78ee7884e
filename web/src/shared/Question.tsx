import type { ComponentChildren } from "preact";
import { Answers, type AnswersProps } from "./Answers";
import { Dialog } from "./Dialog";

interface Props extends AnswersProps {
  title: string;
  text: string;
  children?: ComponentChildren;
}

export function Question({ title, text, children, ...answers }: Props) {
  return (
    <Dialog title={title} onClose={answers.onClose} footer={<Answers {...answers} />}>
      <p>{text}</p>
      {children}
    </Dialog>
  );
}
