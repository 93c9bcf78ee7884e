import { Dialog } from "../../shared/Dialog";

interface Props {
  name: string;
  isTimed: boolean;
  onAnyway(): void;
  onClose(): void;
}

/** The tutor's question. Closing it plays nothing. */
export function Rethink({ name, isTimed, onAnyway, onClose }: Props) {
  const answers = (
    <div class="button-pair">
      <button type="button" class="button" onClick={onAnyway}>
        I’m sure
      </button>
      <button type="button" class="button primary" onClick={onClose}>
        Look again
      </button>
    </div>
  );
  return (
    <Dialog title="Rethink?" footer={answers} onClose={onClose}>
      <p>
        {name}, there is a clearly better choice here. Yours has not been played yet.
        {isTimed && " Time is running!"}
      </p>
    </Dialog>
  );
}
