import type { Keys } from "../../api/types";
import { GAMES } from "../../games";
import { Icon } from "../../shared/Icon";
import { go } from "../../shared/navigation";
import { printPage } from "./printPage";

export function PaperLinks({ game, rules }: { game: string; rules: Keys }) {
  return (
    <div class="links">
      <button type="button" class="pill" onClick={() => go(printPage("rules", game, rules))}>
        <Icon name="print" />
        Rules card
      </button>
      {GAMES[game as keyof typeof GAMES].realDice && (
        <button type="button" class="pill" onClick={() => go(printPage("blank", game, rules))}>
          <Icon name="print" />
          Blank sheet
        </button>
      )}
    </div>
  );
}
