import type { Marks } from "./form";

interface Props {
  label: string;
  value: unknown;
  marks: Marks;
  onChange(typed: string): void;
}

export function NumberField({ label, value, marks, onChange }: Props) {
  return (
    <input
      class="field number"
      aria-label={label}
      {...marks}
      inputMode="numeric"
      autocomplete="off"
      value={String(value)}
      onFocus={(event) => event.currentTarget.select()}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}
