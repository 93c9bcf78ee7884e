import { Die, lettersOf } from "../../shared/Die";
import { IS_POCKET } from "../../shared/edition";
import { capital, spelled } from "../../shared/format";
import { useTitle } from "../../shared/navigation";
import { HomeScreen, mayForget } from "../pocket/HomeScreen";
import "./home.css";
import { Doors } from "./Doors";
import { GameSetup } from "./GameSetup";
import { Resume } from "./Resume";
import { diceIn, gameOf, pitchOf } from "./ruleChoice";
import { useSetup } from "./useSetup";

/** The first screen: who, what and Play. Anything else belongs behind one of its doors. */
export function Home() {
  const setup = useSetup();
  const { choice, games } = setup;
  const title = gameOf(choice, games)?.title ?? "Zilch";
  const tagline =
    setup.game === "zilch"
      ? `${capital(spelled(diceIn(choice, games)))} dice. One more roll?`
      : pitchOf(choice, games);
  useTitle(title);
  return (
    <main class="home">
      <div class="welcome">
        <h1 class="logo" key={title} aria-label={title} style={{ "--letters": lettersOf(title).length }}>
          {lettersOf(title).map((letter, place) => (
            <Die key={place} face={letter} />
          ))}
        </h1>
        <Resume>{IS_POCKET && mayForget ? <HomeScreen /> : <p class="tagline">{tagline}</p>}</Resume>
      </div>
      <GameSetup setup={setup} />
      <Doors setup={setup} />
    </main>
  );
}
