import type { TableView } from "../../api/types";
import { GAMES } from "../../games";
import { useRemembered } from "../../shared/memory";
import { ShieldedButton } from "../../shared/ShieldedButton";
import { Switch } from "../../shared/Switch";
import { shieldFromStrayTap } from "../../shared/shield";
import "./large-print.css";

/** Large print is the same screen under other styles, so every move and every guard is there. */
export const useLargePrint = () => useRemembered("large-print", false);

export function LargePrintSwitch({ view, onClose }: { view: TableView; onClose(): void }) {
  const [isOn, setOn] = useLargePrint();
  const onChange = (on: boolean) => {
    setOn(on);
    onClose();
  };
  return (
    <li class="row-line">
      <Switch
        icon="letters"
        title="Large print"
        detail={GAMES[view.game].inLargePrint}
        on={isOn}
        onChange={onChange}
      />
    </li>
  );
}

export function LeaveLargePrint() {
  const [, setOn] = useLargePrint();
  function leave() {
    shieldFromStrayTap();
    setOn(false);
  }
  return (
    <ShieldedButton class="pill leave-large-print" onPress={leave}>
      Normal size
    </ShieldedButton>
  );
}
