import type { Menu } from "../../api/types";
import { Dialog } from "../../shared/Dialog";
import { Face } from "../../shared/Face";
import { ROBOTS } from "../../shared/portraits";
import { Row } from "../../shared/Row";

interface Props {
  menu?: Menu;
  onPick(bot: string, name: string): void;
  onClose(): void;
}

export function BotPicker({ menu, onPick, onClose }: Props) {
  return (
    <Dialog title="Pick a bot" onClose={onClose}>
      <ul class="rows bots">
        {menu?.bots.map(({ bot, name, habit }) => (
          <Row
            key={bot}
            picture={ROBOTS[bot] && <Face portrait={ROBOTS[bot]} />}
            title={`${name}, the ${bot} bot`}
            detail={habit}
            onClick={() => onPick(bot, name)}
          />
        ))}
      </ul>
    </Dialog>
  );
}
