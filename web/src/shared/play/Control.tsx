import { Icon, type IconName } from "../Icon";
import { ShieldedButton } from "../ShieldedButton";
import "./controls.css";

interface Props {
  icon: IconName;
  label: string;
  /** What it does, or why it cannot now. */
  description?: string;
  offered: boolean;
  urged?: boolean;
  shortcut?: string;
  ready: boolean;
  onPress(): void;
}

/** A lesser move, in a row of `controls`. It keeps its place while it is unavailable. */
export function Control({ icon, label, description, offered, urged, ...button }: Props) {
  return (
    <ShieldedButton
      class="control"
      data-offered={offered}
      data-urged={offered && urged}
      aria-description={description}
      meaning={offered}
      unavailable={!offered}
      {...button}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </ShieldedButton>
  );
}
