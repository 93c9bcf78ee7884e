import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { CheckedRules, Keys, Menu } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { GAMES } from "../../games";
import { DiceNames } from "../../shared/DiceNames";
import { Icon } from "../../shared/Icon";
import { complain } from "../../shared/Toasts";
import { Interview } from "../rules/Interview";
import { recallPlace } from "../rules/interviewPlace";
import { RulesEditor } from "../rules/RulesEditor";
import { Length } from "./Length";
import { LinkedRules } from "./LinkedRules";
import {
  afterSaving,
  chooseLength,
  chooseRules,
  chooseWild,
  diceIn,
  everyKey,
  hasOwnRules,
  lengthsOf,
  presetOf,
  returnTo,
} from "./ruleChoice";
import type { RulesSetup } from "./rulesSetup";
import { noteSaving } from "./setupMemory";
import { Variations } from "./Variations";
import { WildFace } from "./WildFace";

interface Props {
  menu?: Menu;
  setup: RulesSetup;
  /** Left out where the dice are not named here. */
  diceNames?: { names: string[]; onChange(names: string[]): void };
}

export function RuleChoices({ menu, setup, diceNames }: Props) {
  const { choice, games, changeRules } = setup;
  const { game, rules } = choice;
  const checked = useFetched(() => api.rules(game, rules), rules);
  const [isChoosing, setChoosing] = useState(false);
  const [isAsking, setAsking] = useState(() => recallPlace(game) !== undefined);
  const [isNamingDice, setNamingDice] = useState(false);
  const [editing, setEditing] = useState<{ start: CheckedRules; name?: string }>();
  const [linked, setLinked] = useState<string>();
  const preset = presetOf(choice, games);
  const isOwn = hasOwnRules(rules);
  const { wild, target } = everyKey(choice, games);
  const additions = [isOwn && "house rules", diceNames?.names.length && "named dice"]
    .filter(Boolean)
    .join(" and ");

  // Rules from a link open in the editor, so that they replace nothing unasked.
  useEffect(() => {
    function openLink() {
      const link = new URLSearchParams(location.hash.slice(1));
      const [shared, ofGame] = [link.get("rules"), link.get("game") ?? "zilch"];
      if (shared === null) return;
      if (ofGame !== game && ofGame in GAMES) return changeRules(returnTo(choice, ofGame));
      history.replaceState(history.state, "", location.pathname);
      setLinked(shared);
    }
    openLink();
    addEventListener("hashchange", openLink);
    return () => removeEventListener("hashchange", openLink);
  }, [JSON.stringify(choice)]);

  function use(changes: Keys, name?: string) {
    changeRules(chooseRules(choice, changes, name));
    setEditing(undefined);
    setAsking(false);
    setChoosing(false);
  }

  function followSaving(name: string, changes?: Keys) {
    noteSaving(game, name, changes);
    if (name === choice.name) changeRules(afterSaving(choice, game, name, changes));
  }

  async function edit() {
    setEditing({ start: await api.rules(game, rules), name: choice.name });
    setChoosing(false);
  }

  function ask() {
    setAsking(true);
    setChoosing(false);
  }

  function nameDice() {
    setNamingDice(true);
    setChoosing(false);
  }

  async function saveDiceNames(names: string[]) {
    diceNames?.onChange(names);
    return true;
  }

  return (
    <>
      <fieldset class="rules-line">
        <legend class="for-readers">Which rules?</legend>
        <button type="button" class="row chosen-rules" onClick={() => setChoosing(true)}>
          <span>
            <strong class="clipped">
              {choice.name ?? (preset ? `${preset.title}${isOwn ? ", your way" : ""}` : "Rules")}
            </strong>
            <small>{preset && (additions ? `With ${additions}.` : preset.blurb)}</small>
          </span>
          <span class="change">
            Change
            <Icon name="next" />
          </span>
        </button>
        {Number(wild) > 0 && preset && (
          <WildFace wild={Number(wild)} onChange={(face) => changeRules(chooseWild(choice, face, games))} />
        )}
      </fieldset>
      {checked && preset && "target" in checked.rules && (
        <Length
          checked={checked}
          lengths={lengthsOf(choice, games)}
          target={Number(target)}
          sides={setup.sides}
          onChange={(length) => changeRules(chooseLength(choice, length, games))}
        />
      )}
      {isChoosing && menu && games.length > 0 && (
        <Variations
          menu={menu}
          setup={setup}
          onUse={use}
          onForgotten={followSaving}
          onNameDice={diceNames && nameDice}
          onAsk={ask}
          onEdit={() => edit().catch(complain)}
          onClose={() => setChoosing(false)}
        />
      )}
      {isNamingDice && diceNames && (
        <DiceNames
          names={diceNames.names}
          count={diceIn(choice, games)}
          onSave={saveDiceNames}
          onClose={() => setNamingDice(false)}
        />
      )}
      {linked !== undefined && (
        <LinkedRules
          game={game}
          text={linked}
          onRead={(start) => setEditing({ start })}
          onClose={() => setLinked(undefined)}
        />
      )}
      {isAsking && (
        <Interview
          game={game}
          onUse={use}
          onSaved={followSaving}
          onEdit={(start, name) => setEditing({ start, name })}
          onClose={() => setAsking(false)}
        />
      )}
      {editing && menu && games.length > 0 && (
        <RulesEditor
          menu={menu}
          setup={setup}
          {...editing}
          isStartKept={isAsking}
          onUse={use}
          onSaved={followSaving}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}
