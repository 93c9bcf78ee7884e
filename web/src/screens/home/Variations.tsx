import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Keys, Menu } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { Dialog } from "../../shared/Dialog";
import { Icon, IconButton, type IconName } from "../../shared/Icon";
import { Question } from "../../shared/Question";
import { Row } from "../../shared/Row";
import { complain } from "../../shared/Toasts";
import type { RulesSetup } from "./RuleChoices";

const ICONS: Record<string, IconName> = {
  cutthroat: "bolt",
  speed: "clock",
  "lucky-number": "star",
  kids: "heart",
  strategist: "coins",
  teen: "people",
  arcade: "target",
  tavern: "crown",
};

interface Props {
  menu: Menu;
  setup: Pick<RulesSetup, "choosePreset">;
  onUse(changes: Keys, name?: string): void;
  onEdit(): void;
  onClose(): void;
}

export function Variations({ menu, setup, onUse, onEdit, onClose }: Props) {
  const [doomed, setDoomed] = useState<string>();
  const saved = useFetched(() => api.savedRules(menu.game), doomed);
  if (doomed) {
    const spare = () => setDoomed(undefined);
    const forget = () => api.forgetRules(menu.game, doomed).then(spare, complain);
    return (
      <Question
        title={`Delete ${doomed}?`}
        text="Games that were played by these rules keep them."
        no="Keep"
        yes="Delete"
        onYes={forget}
        onClose={spare}
      />
    );
  }

  const editButton = (
    <div class="button-pair">
      <button type="button" class="button primary" onClick={onEdit}>
        Edit house rules
      </button>
    </div>
  );
  return (
    <Dialog title="Which rules?" footer={editButton} onClose={onClose}>
      <ul class="rows">
        {saved?.map(({ name, rules }) => (
          <Row
            key={name}
            picture={<Icon name="home" />}
            title={name}
            detail="Your saved rules."
            onClick={() => api.rules(menu.game, rules).then(({ changes }) => onUse(changes, name), complain)}
            beside={<IconButton icon="close" label={`Delete ${name}`} onClick={() => setDoomed(name)} />}
          />
        ))}
        {menu.presets
          .filter((preset) => !preset.own_game)
          .map((preset) => (
            <Row
              key={preset.name}
              picture={<Icon name={ICONS[preset.name] ?? "die"} />}
              title={preset.title}
              detail={preset.blurb}
              onClick={() => {
                setup.choosePreset(preset);
                onClose();
              }}
            />
          ))}
      </ul>
    </Dialog>
  );
}
