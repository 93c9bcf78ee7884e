import type { ComponentChildren } from "preact";
import { Dialog } from "./Dialog";

interface Props {
  title: string;
  text: string;
  no: string;
  yes: string;
  onYes(): void;
  onClose(): void;
  children?: ComponentChildren;
}

export function Question({ title, text, no, yes, onYes, onClose, children }: Props) {
  const answers = (
    <div class="button-pair">
      <button type="button" class="button" onClick={onClose}>
        {no}
      </button>
      <button type="button" class="button primary" onClick={onYes}>
        {yes}
      </button>
    </div>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={answers}>
      <p>{text}</p>
      {children}
    </Dialog>
  );
}
