import type { AriaAttributes } from "preact";
import "./fields.css";
import { Icon, type IconName } from "./Icon";

interface Props {
  /** Among rows that have pictures. */
  icon?: IconName;
  title: string;
  detail?: string;
  on: boolean;
  marks?: Pick<AriaAttributes, "aria-invalid" | "aria-describedby">;
  onChange(on: boolean): void;
}

export function Switch({ icon, title, detail, on, marks, onChange }: Props) {
  return (
    <button
      type="button"
      role="switch"
      class="row"
      aria-checked={on}
      {...marks}
      onClick={() => onChange(!on)}
    >
      {icon && <Icon name={icon} />}
      <span>
        <strong>{title}</strong>
        {detail && <small>{detail}</small>}
      </span>
      <i class="switch" />
    </button>
  );
}
