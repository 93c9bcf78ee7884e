import { useState } from "preact/hooks";
import type { GameChoice } from "../../api/types";
import { Dialog } from "../../shared/Dialog";
import { Icon } from "../../shared/Icon";
import "./game-menu.css";
import { chooseGame, gameOf } from "./ruleChoice";
import type { RulesSetup } from "./rulesSetup";

const ALWAYS_SHOWN = 3;

export function GameMenu({ setup }: { setup: RulesSetup }) {
  const choices = setup.games;
  const chosen = gameOf(setup.choice, choices);
  const [isOpen, setOpen] = useState(false);
  // One more fits where the button for the rest would stand.
  const first = choices.length > ALWAYS_SHOWN + 1 ? choices.slice(0, ALWAYS_SHOWN) : choices;
  const other = chosen && !first.includes(chosen) ? chosen : undefined;
  function choose(choice: GameChoice) {
    if (choice !== chosen) setup.changeRules(chooseGame(setup.choice, choice, choices));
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
      {choices.length > first.length && (
        <button type="button" class="more-games" aria-pressed={Boolean(other)} onClick={() => setOpen(true)}>
          <span class="for-readers">{other && "More games: "}</span>
          {other?.title ?? "More games"}
          <Icon name="next" />
        </button>
      )}
      {isOpen && (
        <Dialog title="What shall we play?" wide onClose={() => setOpen(false)}>
          <ul class="game-cards">
            {/* On a phone only three cards are in sight, and those should be the news. */}
            {[...choices.slice(first.length), ...first].map((choice) => (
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
