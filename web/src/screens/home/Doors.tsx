import { useState } from "preact/hooks";
import { Icon, type IconName } from "../../shared/Icon";
import { go } from "../../shared/navigation";
import { Train } from "./Train";
import type { HomeSetup } from "./useSetup";

export function Doors({ setup }: { setup: HomeSetup }) {
  const [isTraining, setTraining] = useState(false);
  const doors: [IconName, string, () => void][] = [
    ["pencil", "Keep score", () => go("/score")],
    ["bulb", "Train", () => setTraining(true)],
    ["sheet", "History", () => go("/history")],
  ];
  return (
    <>
      <nav class="doors">
        {doors.map(([icon, title, open]) => (
          <button key={title} type="button" onClick={open}>
            <Icon name={icon} />
            {title}
          </button>
        ))}
      </nav>
      {isTraining && <Train setup={setup} onClose={() => setTraining(false)} />}
    </>
  );
}
