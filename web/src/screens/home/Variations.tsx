import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Keys, Menu, Preset } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { Dialog } from "../../shared/Dialog";
import { Fold } from "../../shared/Fold";
import { Icon, IconButton, type IconName } from "../../shared/Icon";
import { Question } from "../../shared/Question";
import { Row } from "../../shared/Row";
import { complain } from "../../shared/Toasts";
import { isSame, presetOf, unsavedRules } from "./ruleChoice";
import type { RulesSetup } from "./rulesSetup";

const ICONS: Record<string, IconName> = {
  cutthroat: "bolt",
  speed: "clock",
  "lucky-number": "star",
  kids: "heart",
  strategist: "coins",
  teen: "people",
  arcade: "target",
  tavern: "crown",
  "five-thousand": "check",
  greed: "plus",
  "ten-turns": "sheet",
};

interface Props {
  menu: Menu;
  setup: RulesSetup;
  onUse(changes: Keys, name?: string): void;
  onForgotten(name: string): void;
  onAsk(): void;
  onEdit(): void;
  onNameDice?(): void;
  onClose(): void;
}

export function Variations({ menu, setup, onUse, onForgotten, onAsk, onEdit, onNameDice, onClose }: Props) {
  const [doomed, setDoomed] = useState<string>();
  const saved = useFetched(() => api.savedRules(menu.game), doomed);
  if (doomed) {
    const spare = () => setDoomed(undefined);
    const forget = () =>
      api
        .forgetRules(menu.game, doomed)
        .then(() => onForgotten(doomed))
        .then(spare, complain);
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

  const { choice, games } = setup;
  const unsaved = unsavedRules(choice, games);
  const isSaved = unsaved && saved?.some(({ rules }) => isSame(unsaved, { game: menu.game, rules }, games));
  const presets = menu.presets.filter((preset) => !preset.own_game);
  const rare = presets.filter((preset) => preset.is_rare);
  const presetRow = (preset: Preset) => (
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
  );
  const buttons = (
    <div class="button-pair rules-buttons">
      {onNameDice && (
        <button type="button" class="button" onClick={onNameDice}>
          Name the dice
        </button>
      )}
      <button type="button" class="button primary" onClick={onEdit}>
        Edit house rules
      </button>
    </div>
  );
  return (
    <Dialog title="Which rules?" footer={buttons} onClose={onClose}>
      {menu.has_questions && (
        <button type="button" class="row ask" onClick={onAsk}>
          <Icon name="card" />
          <span>
            <strong>How do you play?</strong>
            <small>A few questions find your family’s rules.</small>
          </span>
        </button>
      )}
      <ul class="rows">
        {unsaved && saved && !isSaved && (
          <Row
            picture={<Icon name="undo" />}
            title="Your unsaved rules"
            detail={`${presetOf(unsaved, games)?.title}, as you last changed it.`}
            onClick={() => onUse(unsaved.rules)}
          />
        )}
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
        {presets.filter((preset) => !preset.is_rare).map(presetRow)}
      </ul>
      {rare.length > 0 && (
        <Fold
          quiet
          title="As other tables play"
          detail={rare.map(({ title }) => title).join(" · ")}
          opensFor={rare.some(({ name }) => name === choice.rules.preset)}
        >
          <ul class="rows">{rare.map(presetRow)}</ul>
        </Fold>
      )}
    </Dialog>
  );
}
