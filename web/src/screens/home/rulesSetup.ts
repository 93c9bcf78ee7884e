import type { Preset } from "../../api/types";
import type { Games, RuleChoice } from "./ruleChoice";

/** The rules being chosen, on the first screen or in a lobby. */
export interface RulesSetup {
  choice: RuleChoice;
  games: Games;
  sides: number;
  changeRules(choice: RuleChoice): void;
  choosePreset(preset: Preset): void;
}
