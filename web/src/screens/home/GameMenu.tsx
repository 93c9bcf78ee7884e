import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Schemas } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { Dialog } from "../../shared/Dialog";
import { Icon } from "../../shared/Icon";
import "./game-menu.css";
import type { RulesSetup } from "./RuleChoices";

type Choice = Schemas["GameChoice"];

const ALWAYS_SHOWN = 3;

export function useChoices({ game, rules }: Pick<RulesSetup, "game" | "rules">) {
  const choices = useFetched(api.choices, null) ?? [];
  const ofGame = choices.filter((choice) => choice.game === game);
  return { choices, chosen: ofGame.find((choice) => choice.preset === rules.preset) ?? ofGame[0] };
}

export function GameMenu({
  setup,
  choices,
  chosen,
}: {
  setup: RulesSetup;
  choices: Choice[];
  chosen?: Choice;
}) {
  const [isOpen, setOpen] = useState(false);
  const first = choices.slice(0, ALWAYS_SHOWN);
  const other = chosen && !first.includes(chosen) ? chosen : undefined;
  function choose(choice: Choice) {
    if (choice !== chosen) setup.chooseGame(choice.game, choice.preset);
    setOpen(false);
  }
  return (
    <fieldset class="game-menu">
      <legend class="for-readers">The game</legend>
      {first.map((choice) => (
        <button
          key={choice.title}
          type="button"
          aria-pressed={choice === chosen}
          onClick={() => choose(choice)}
        >
          {choice.title}
        </button>
      ))}
      <button type="button" class="more-games" aria-pressed={Boolean(other)} onClick={() => setOpen(true)}>
        <span class="for-readers">{other && "More games: "}</span>
        {other?.title ?? "More games"}
        <Icon name="next" />
      </button>
      {isOpen && (
        <Dialog title="What shall we play?" wide onClose={() => setOpen(false)}>
          <ul class="game-cards">
            {choices.map((choice) => (
              <li key={choice.title}>
                <button type="button" aria-pressed={choice === chosen} onClick={() => choose(choice)}>
                  <strong>{choice.title}</strong>
                  <span>{choice.idea}</span>
                  <span class="facts">
                    <small>
                      <Icon name="people" />
                      {choice.fewest} to {choice.most}
                      <span class="for-readers"> players</span>
                    </small>
                    <small>
                      <Icon name="clock" />
                      {choice.length}
                    </small>
                    <small>
                      <Icon name="die" />
                      {choice.luck}
                    </small>
                    <small>
                      <Icon name="heart" />
                      {choice.suits}
                    </small>
                  </span>
                </button>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </fieldset>
  );
}
