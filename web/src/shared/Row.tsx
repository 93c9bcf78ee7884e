import type { ComponentChildren } from "preact";

interface Props {
  picture?: ComponentChildren;
  title: string;
  detail?: string;
  /** Left out when the row is unavailable; `detail` then says why. */
  onClick?(): void;
  beside?: ComponentChildren;
}

/** One choice in a dialog's list of `rows`. */
export function Row({ picture, title, detail, onClick, beside }: Props) {
  return (
    <li class="row-line">
      <button type="button" class="row" aria-disabled={!onClick} onClick={onClick}>
        {picture}
        <span>
          <strong>{title}</strong>
          {detail && <small>{detail}</small>}
        </span>
      </button>
      {beside}
    </li>
  );
}
