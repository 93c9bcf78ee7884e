import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { CheckedRules, Keys, Menu, Preset } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { GAMES } from "../../games";
import { Icon } from "../../shared/Icon";
import { complain } from "../../shared/Toasts";
import { RulesEditor } from "../rules/RulesEditor";
import { Length } from "./Length";
import { Variations } from "./Variations";
import { usualTarget, WildFace } from "./WildFace";

/** The rules being chosen, on the first screen or in a lobby. */
export interface RulesSetup {
  game: string;
  rules: Keys;
  name?: string;
  sides: number;
  change(chosen: { rules: Keys; name?: string }): void;
  chooseGame(game: string, preset: string): void;
  choosePreset(preset: Preset): void;
}

interface Props {
  menu?: Menu;
  setup: RulesSetup;
}

export const hasOwnRules = (changes: Keys) =>
  Object.keys(changes).some((key) => !["preset", "target", "wild"].includes(key));

export function RuleChoices({ menu, setup }: Props) {
  const { game, rules } = setup;
  const checked = useFetched(() => api.rules(game, rules), rules);
  const [isChoosing, setChoosing] = useState(false);
  const [editing, setEditing] = useState<{ start: CheckedRules; name?: string }>();
  const preset = menu?.presets.find((one) => one.name === rules.preset);
  const isOwn = hasOwnRules(rules);
  const change = (keys: Keys) => setup.change({ rules: { ...rules, ...keys } });

  // Rules from a link open in the editor, so that they replace nothing unasked.
  useEffect(() => {
    function openLink() {
      const link = new URLSearchParams(location.hash.slice(1));
      const [shared, ofGame] = [link.get("rules"), link.get("game") ?? "zilch"];
      if (shared === null) return;
      if (ofGame !== game && ofGame in GAMES) return setup.chooseGame(ofGame, "classic");
      history.replaceState(null, "", location.pathname);
      api.ruleFile(game, new Blob([shared])).then((start) => setEditing({ start }), complain);
    }
    openLink();
    addEventListener("hashchange", openLink);
    return () => removeEventListener("hashchange", openLink);
  }, []);

  function use(changes: Keys, name?: string) {
    setup.change({ rules: changes, name });
    setEditing(undefined);
    setChoosing(false);
  }

  async function edit() {
    setEditing({ start: await api.rules(game, rules), name: setup.name });
    setChoosing(false);
  }

  const wild = Number(rules.wild ?? checked?.rules.wild ?? 0);
  return (
    <>
      <fieldset>
        <legend class="for-readers">Which rules?</legend>
        <button type="button" class="row chosen-rules" onClick={() => setChoosing(true)}>
          <span>
            <strong>{setup.name ?? `${preset?.title ?? "Classic"}${isOwn ? ", your way" : ""}`}</strong>
            <small>{isOwn ? `${preset?.title} with your own house rules.` : preset?.blurb}</small>
          </span>
          <span class="change">
            Change
            <Icon name="next" />
          </span>
        </button>
      </fieldset>
      {wild > 0 && preset && (
        <WildFace
          wild={wild}
          onChange={(face) => change({ wild: face, target: usualTarget(preset, face) })}
        />
      )}
      {checked && preset && "target" in checked.rules && (
        <Length
          checked={checked}
          usual={usualTarget(preset, wild)}
          target={Number(rules.target ?? checked.rules.target)}
          sides={setup.sides}
          onChange={(target) => change({ target })}
        />
      )}
      {isChoosing && menu && (
        <Variations
          menu={menu}
          setup={setup}
          onUse={use}
          onEdit={() => edit().catch(complain)}
          onClose={() => setChoosing(false)}
        />
      )}
      {editing && menu && (
        <RulesEditor menu={menu} {...editing} onUse={use} onClose={() => setEditing(undefined)} />
      )}
    </>
  );
}
