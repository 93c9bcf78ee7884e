import { useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Player } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { Die } from "../../shared/Die";
import { Icon } from "../../shared/Icon";
import { useRemembered } from "../../shared/memory";
import { go, useTitle } from "../../shared/navigation";
import "./home.css";
import { Length } from "./Length";
import { Players } from "./Players";
import { SavedGames } from "./SavedGames";

const GAME = "zilch";
const FIRST_PLAYERS: Player[] = [
  { name: "Player 1", face: "fox" },
  { name: "Biscuit", bot: "rookie" },
];

export function Home() {
  useTitle("Zilch");
  const menu = useFetched(() => api.menu(GAME), GAME);
  const [players, setPlayers] = useRemembered("players", FIRST_PLAYERS);
  const [target, setTarget] = useRemembered("target", 5000);
  const [problem, setProblem] = useState("");
  const starting = useRef(false);

  async function start(event: Event) {
    event.preventDefault();
    if (starting.current) return;
    starting.current = true;
    try {
      go(`/game/${await api.create({ game: GAME, rules: { target }, players })}`);
    } catch (error) {
      setProblem((error as Error).message);
      starting.current = false;
    }
  }

  return (
    <main class="home">
      <div class="welcome">
        <h1 class="logo" aria-label="Zilch">
          {[..."ZILCH!"].map((letter) => (
            <Die key={letter} face={letter} />
          ))}
        </h1>
        <p class="tagline">Six dice. One more roll?</p>
        <SavedGames>
          <button type="button" class="pill" onClick={() => go("/learn")}>
            <Icon name="bulb" />
            Show me how
          </button>
        </SavedGames>
      </div>
      <form class="setup" onSubmit={start}>
        <Players
          players={players}
          menu={menu}
          onChange={(changed) => {
            setProblem("");
            setPlayers(changed);
          }}
        />
        <Length game={GAME} players={players.length} target={target} onChange={setTarget} />
        <div class="start">
          <p role="alert">{problem}</p>
          <button type="submit" class="button primary big">
            Play
          </button>
        </div>
      </form>
    </main>
  );
}
