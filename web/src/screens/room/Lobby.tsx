import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { credentials } from "../../api/credentials";
import type { LobbyChange, LobbyView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import type { Act } from "../../api/useTable";
import { GAMES } from "../../games";
import { Dialog } from "../../shared/Dialog";
import { points } from "../../shared/format";
import { Icon, IconButton } from "../../shared/Icon";
import { go, useTitle } from "../../shared/navigation";
import { ScoringCard } from "../../shared/ScoringCard";
import { Switch } from "../../shared/Switch";
import { BotPicker } from "../home/BotPicker";
import { GameMenu, useChoices } from "../home/GameMenu";
import { hasOwnRules, RuleChoices, type RulesSetup } from "../home/RuleChoices";
import { useMenu } from "../home/useSetup";
import "../home/setup.css";
import { HandOver } from "./HandOver";
import { Invitation } from "./Invitation";
import { LobbySeats } from "./LobbySeats";
import { SitDown } from "./SitDown";
import { Trouble } from "./Trouble";

export function Lobby({ view, act }: { view: LobbyView; act: Act }) {
  const [open, setOpen] = useState<"bot" | "seat" | "controls" | "card">();
  const [origin, setOrigin] = useState<string>();
  const menu = useMenu(view.game);
  const games = useChoices(view);
  const fetched = useFetched(
    async () => ({ game: view.game, ...(await api.rules(view.game, view.rules)) }),
    view.rules,
  );
  const checked = fetched?.game === view.game ? fetched : undefined;
  const { cardTitle } = GAMES[view.game as keyof typeof GAMES];
  const change = (body: LobbyChange) =>
    act(() => api.changeLobby(view.id, body), body.do === "add_bot" ? undefined : "aside");
  const close = () => setOpen(undefined);
  const hasSeat = view.seats.some((seat) => seat.mine);
  const hasGuests = view.seats.some((seat) => !seat.bot && !seat.host);
  const preset = menu?.presets.find((one) => one.name === view.rules.preset);
  useTitle(`Room ${view.code} · ${view.title}`);

  const setup: RulesSetup | undefined = checked && {
    game: view.game,
    rules: checked.changes,
    chooseGame: (game, name) => change({ do: "rules", game, rules: { preset: name } }),
    sides: view.teams.length || Math.max(2, view.seats.length),
    change: ({ rules }) => change({ do: "rules", rules }),
    async choosePreset({ name, proposes_teams }) {
      await change({ do: "rules", rules: { preset: name } });
      if (proposes_teams && view.seats.length > 2 && !view.teams.length) change({ do: "teams", count: 2 });
    },
  };

  return (
    <main class="lobby">
      <div class="lobby-door">
        <div class="top-bar">
          <IconButton icon="back" label="Back to the start" onClick={() => go("/")} />
          <h1>{view.title} night</h1>
          <IconButton icon="card" label={cardTitle} onClick={() => setOpen("card")} />
        </div>
        <Invitation code={view.code ?? ""} origin={origin} copyable={view.is_host} />
        {!hasGuests && <Trouble shown={origin} onTry={setOrigin} />}
      </div>
      <div class="setup">
        <LobbySeats view={view} act={act} takesTeams={menu?.takes_teams} />
        {!credentials().code && (
          <div class="button-pair">
            <button type="button" class="pill" onClick={() => setOpen("seat")}>
              <Icon name="plus" />
              {hasSeat ? "Add a friend" : "Play here too"}
            </button>
            {view.is_host && (
              <button type="button" class="pill" onClick={() => setOpen("bot")}>
                <Icon name="plus" />
                Add a bot
              </button>
            )}
          </div>
        )}
        {view.is_host && setup ? (
          <>
            <GameMenu setup={setup} {...games} />
            <RuleChoices key={view.game} menu={menu} setup={setup} />
            {menu?.takes_real_dice && (
              <div class="extras">
                <Switch
                  title="Real dice"
                  on={view.real_dice}
                  onChange={(real_dice) => change({ do: "rules", rules: view.rules, real_dice })}
                />
              </div>
            )}
            <button type="button" class="pill" onClick={() => setOpen("controls")}>
              <Icon name="phone" />
              Host from another device
            </button>
          </>
        ) : (
          <p class="lobby-rules">
            <strong>
              {"target" in view.rules
                ? `${preset?.title} to ${points(Number(view.rules.target))}.`
                : games.chosen?.idea}
            </strong>{" "}
            {checked && hasOwnRules(checked.changes)
              ? `The host has changed the rules: see “${cardTitle}”, under the question mark.`
              : preset?.blurb}
          </p>
        )}
        <div class="start">
          {view.is_host ? (
            <button type="button" class="button primary big" onClick={() => act(() => api.start(view.id))}>
              Start
            </button>
          ) : (
            <p class="lobby-rules" role="status">
              {hasSeat && "You’re in! "}Waiting for the host to start…
            </p>
          )}
        </div>
      </div>
      {open === "bot" && (
        <BotPicker menu={menu} onPick={(bot) => change({ do: "add_bot", bot }).then(close)} onClose={close} />
      )}
      {open === "controls" && view.is_host && <HandOver view={view} onClose={close} />}
      {open === "seat" && (
        <Dialog title="Who plays here?" onClose={close}>
          <SitDown view={view} onSeated={close} />
        </Dialog>
      )}
      {open === "card" && (
        <Dialog title={cardTitle} onClose={close}>
          {checked && <ScoringCard card={checked.card} />}
        </Dialog>
      )}
    </main>
  );
}
