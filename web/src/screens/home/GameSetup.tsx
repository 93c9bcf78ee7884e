import "./setup.css";
import { GameMenu } from "./GameMenu";
import { Players } from "./Players";
import { RuleChoices } from "./RuleChoices";
import { StartButtons } from "./StartButtons";
import type { HomeSetup } from "./useSetup";

/** Who, what and Play, as three parts of the screen's grid. */
export function GameSetup({ setup, realDice = false }: { setup: HomeSetup; realDice?: boolean }) {
  const diceNames = {
    names: setup.diceNames ?? [],
    onChange: (names: string[]) => setup.change({ diceNames: names }),
  };
  return (
    <>
      <Players setup={setup} />
      <div class="what">
        <GameMenu setup={setup} />
        <RuleChoices
          key={setup.game}
          menu={setup.menu}
          setup={setup}
          diceNames={setup.game === "zilch" ? diceNames : undefined}
        />
      </div>
      <StartButtons setup={setup} realDice={realDice} />
    </>
  );
}
