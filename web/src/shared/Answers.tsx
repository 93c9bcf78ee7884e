export interface AnswersProps {
  no: string;
  yes: string;
  onYes(): void;
  onClose(): void;
}

/** The two buttons under a question. */
export function Answers({ no, yes, onYes, onClose }: AnswersProps) {
  return (
    <div class="button-pair">
      <button type="button" class="button" onClick={onClose}>
        {no}
      </button>
      <button type="button" class="button primary" onClick={onYes}>
        {yes}
      </button>
    </div>
  );
}
