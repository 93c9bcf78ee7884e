import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Schemas } from "../../api/types";
import { DiceNames } from "../../shared/DiceNames";
import { Die, lettersOf } from "../../shared/Die";
import { Icon } from "../../shared/Icon";
import { go, useTitle } from "../../shared/navigation";
import { Switch } from "../../shared/Switch";
import "./home.css";
import "./setup.css";
import { GameMenu, useChoices } from "./GameMenu";
import { Players } from "./Players";
import { Resume } from "./Resume";
import { RuleChoices } from "./RuleChoices";
import { useSetup } from "./useSetup";

export function Home() {
  const setup = useSetup();
  const { menu } = setup;
  const games = useChoices(setup);
  const preset = menu?.presets.find((one) => one.name === setup.rules.preset);
  const title = games.chosen?.title ?? "Zilch";
  const [problem, setProblem] = useState("");
  const [isNamingDice, setNamingDice] = useState(false);
  const starting = useRef(false);
  useTitle(title);
  useEffect(() => setProblem(""), [JSON.stringify(setup.request)]);

  async function start(request: Schemas["NewGame"]) {
    if (starting.current) return;
    starting.current = true;
    try {
      go(`/game/${await api.create(request)}`);
    } catch (error) {
      setProblem((error as Error).message);
      starting.current = false;
    }
  }

  async function nameDice(diceNames: string[]) {
    setup.change({ diceNames });
    return true;
  }

  return (
    <main class="home">
      <div class="welcome">
        <h1 class="logo" key={title} aria-label={title} style={{ "--letters": lettersOf(title).length }}>
          {lettersOf(title).map((letter, place) => (
            <Die key={place} face={letter} />
          ))}
        </h1>
        <p class="tagline">{setup.game === "zilch" ? "Six dice. One more roll?" : games.chosen?.idea}</p>
        <Resume />
        <div class="links">
          <button type="button" class="pill" onClick={() => go(`/learn/${setup.game}`)}>
            <Icon name="bulb" />
            Show me how
          </button>
          <button type="button" class="pill" onClick={() => go("/join")}>
            <Icon name="people" />
            Join a room
          </button>
          <button type="button" class="pill" onClick={() => go("/coach")}>
            <Icon name="chart" />
            Ask the coach
          </button>
          <button type="button" class="pill" onClick={() => go("/history")}>
            <Icon name="sheet" />
            History
          </button>
        </div>
      </div>
      <div class="setup">
        <GameMenu setup={setup} {...games} />
        <Players
          players={setup.players}
          hasTeams={setup.hasTeams}
          menu={menu}
          onChange={(players) => setup.change({ players })}
        />
        <RuleChoices key={setup.game} menu={menu} setup={setup} />
        <div class="extras">
          {menu?.takes_teams && (setup.players.length > 2 || preset?.proposes_teams) && (
            <Switch
              title="Play in teams"
              detail={
                setup.players.length > 2
                  ? "Tap a team’s name to move a player."
                  : "Add a third player for teams."
              }
              on={Boolean(setup.inTeams)}
              onChange={(inTeams) => setup.change({ inTeams })}
            />
          )}
          {menu?.takes_real_dice && (
            <Switch
              title="Real dice"
              detail="You throw, and Zilch keeps the score."
              on={Boolean(setup.realDice)}
              onChange={(realDice) => setup.change({ realDice })}
            />
          )}
          {menu?.has_coach && (
            <>
              <Switch
                title="Coach"
                detail="The exact odds, a tap away."
                on={Boolean(setup.coach)}
                onChange={(coach) => setup.change({ coach })}
              />
              <Switch
                title="Name the dice"
                detail={setup.diceNames?.join(", ")}
                on={Boolean(setup.diceNames?.length)}
                onChange={() => setNamingDice(true)}
              />
            </>
          )}
        </div>
        <div class="start">
          <p class="problem" role="alert">
            {problem}
          </p>
          <div class="button-pair">
            <button type="button" class="button primary big" onClick={() => start(setup.request)}>
              Play
              {setup.request.real_dice && <small>with real dice</small>}
            </button>
            <button
              type="button"
              class="button big on-phones"
              onClick={() => start({ ...setup.request, room: true, players: [], teams: [] })}
            >
              Open a room
              <small>everybody’s phone</small>
            </button>
          </div>
        </div>
      </div>
      {isNamingDice && (
        <DiceNames names={setup.diceNames ?? []} onSave={nameDice} onClose={() => setNamingDice(false)} />
      )}
    </main>
  );
}
