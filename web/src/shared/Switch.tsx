import "./fields.css";

interface Props {
  title: string;
  detail?: string;
  on: boolean;
  onChange(on: boolean): void;
}

export function Switch({ title, detail, on, onChange }: Props) {
  return (
    <button type="button" role="switch" class="row" aria-checked={on} onClick={() => onChange(!on)}>
      <span>
        <strong>{title}</strong>
        {detail && <small>{detail}</small>}
      </span>
      <i class="switch" />
    </button>
  );
}
