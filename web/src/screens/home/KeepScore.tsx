import { GAMES } from "../../games";
import { IconButton } from "../../shared/Icon";
import { useTitle } from "../../shared/navigation";
import { goBack } from "../../shared/Page";
import { PaperLinks } from "../print/PaperLinks";
import "./home.css";
import { GameSetup } from "./GameSetup";
import { recallSetup } from "./setupMemory";
import { useSetup } from "./useSetup";

/** The set-up for real dice. It shares its players and rules with the first screen. */
export function KeepScore() {
  const chosen = recallSetup().game;
  const { realDice, reports } = GAMES[chosen as keyof typeof GAMES] ?? {};
  const setup = useSetup(realDice || reports ? chosen : "zilch", { takesBots: !reports });
  const games = setup.games.filter((game) => game.takes_real_dice);
  useTitle("Keep score · Zilch");
  return (
    <main class="home keep-score">
      <div class="welcome">
        <div class="page-head">
          <IconButton icon="back" label="Back" onClick={() => goBack("/")} />
          <h1>Keep score</h1>
        </div>
        <p class="tagline">You throw the dice. Zilch {reports ? "keeps the cards" : "does the sums"}.</p>
      </div>
      <GameSetup realDice setup={{ ...setup, games }} />
      <PaperLinks game={setup.game} rules={setup.rules} />
    </main>
  );
}
