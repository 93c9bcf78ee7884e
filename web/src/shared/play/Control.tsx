import { Icon, type IconName } from "../Icon";
import "./controls.css";

interface Props {
  icon: IconName;
  label: string;
  /** What it does, or why it cannot now. */
  description?: string;
  offered: boolean;
  urged?: boolean;
  ready: boolean;
  onPress(): void;
}

/** A lesser move, in a row of `controls`. It keeps its place while it is unavailable. */
export function Control({ icon, label, description, offered, urged, ready, onPress }: Props) {
  return (
    <button
      type="button"
      class="control"
      data-offered={offered}
      data-urged={offered && urged}
      aria-disabled={!ready || !offered}
      aria-description={description}
      onClick={() => ready && onPress()}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}
