import type { AriaAttributes } from "preact";
import "./fields.css";

interface Props {
  title: string;
  detail?: string;
  on: boolean;
  marks?: Pick<AriaAttributes, "aria-invalid" | "aria-describedby">;
  onChange(on: boolean): void;
}

export function Switch({ title, detail, on, marks, onChange }: Props) {
  return (
    <button
      type="button"
      role="switch"
      class="row"
      aria-checked={on}
      {...marks}
      onClick={() => onChange(!on)}
    >
      <span>
        <strong>{title}</strong>
        {detail && <small>{detail}</small>}
      </span>
      <i class="switch" />
    </button>
  );
}
