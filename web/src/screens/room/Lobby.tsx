import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { credentials } from "../../api/credentials";
import type { LobbyChange, LobbyView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import type { Act } from "../../api/useTable";
import { GAMES } from "../../games";
import { Dialog } from "../../shared/Dialog";
import { Icon, IconButton } from "../../shared/Icon";
import { go, useTitle } from "../../shared/navigation";
import { ScoringCard } from "../../shared/ScoringCard";
import { ShieldedButton } from "../../shared/ShieldedButton";
import { Switch } from "../../shared/Switch";
import { AllAges } from "../all-ages/AllAges";
import { RollOff } from "../all-ages/RollOff";
import { isWorthShowing, useEvening } from "../evening/evening";
import { Tonight } from "../evening/Tonight";
import { BotPicker } from "../home/BotPicker";
import { GameMenu } from "../home/GameMenu";
import { RuleChoices } from "../home/RuleChoices";
import { useMenu } from "../home/useSetup";
import "../home/setup.css";
import { ClaimButton } from "./ClaimButton";
import { HandOver } from "./HandOver";
import { Invitation } from "./Invitation";
import { LobbySeats } from "./LobbySeats";
import { rulesSummary, welcome } from "./lobbyWords";
import { ShowOnTv } from "./ShowOnTv";
import { SitDown } from "./SitDown";
import { Trouble } from "./Trouble";
import { useRoomSetup } from "./useRoomSetup";

export function Lobby({ view, act }: { view: LobbyView; act: Act }) {
  const [open, setOpen] = useState<"bot" | "seat" | "controls" | "tv" | "card" | "ages">();
  const [origin, setOrigin] = useState<string>();
  const menu = useMenu(view.game);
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
  const setup = useRoomSetup(view, change);
  const summary = setup && rulesSummary(setup.choice, setup.games, cardTitle);
  const evening = useEvening(view);
  const tonight = evening && !evening.over && isWorthShowing(evening) ? evening : undefined;
  useTitle(`Room ${view.code} · ${view.title}`);

  return (
    <main class="lobby" data-tonight={Boolean(tonight)}>
      <div class="lobby-door">
        <div class="top-bar">
          <IconButton icon="back" label="Back to the start" onClick={() => go("/")} />
          <h1>{view.title} night</h1>
          <IconButton icon="card" label={cardTitle} onClick={() => setOpen("card")} />
        </div>
        {tonight && <Tonight view={view} evening={tonight} act={act} />}
        <Invitation code={view.code ?? ""} origin={origin} copyable={view.is_host} />
        {!hasGuests && <Trouble shown={origin} onTry={setOrigin} />}
      </div>
      <div class="setup">
        <RollOff rounds={view.roll_off} seats={view.seats} />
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
            <div class="next-game">
              <GameMenu setup={setup} />
              <RuleChoices key={view.game} menu={menu} setup={setup} />
            </div>
            {menu?.takes_real_dice && (
              <div class="extras">
                <Switch
                  title="Real dice"
                  on={view.real_dice}
                  onChange={(real_dice) => change({ do: "rules", rules: view.rules, real_dice })}
                />
              </div>
            )}
            <div class="button-pair">
              <button type="button" class="pill" onClick={() => setOpen("ages")}>
                <Icon name="heart" />A fair start
              </button>
              <button type="button" class="pill" onClick={() => setOpen("tv")}>
                <Icon name="tv" />
                Show on a TV
              </button>
            </div>
            <button type="button" class="pill" onClick={() => setOpen("controls")}>
              <Icon name="phone" />
              Host from another device
            </button>
          </>
        ) : (
          summary && (
            <p class="lobby-rules">
              <strong>{summary.heading}</strong> {summary.detail}
            </p>
          )
        )}
        <div class="start">
          {view.is_host ? (
            <ShieldedButton class="button primary big" onPress={() => act(() => api.start(view.id))}>
              Start
            </ShieldedButton>
          ) : view.can_claim ? (
            <ClaimButton view={view} act={act} />
          ) : (
            <p class="lobby-rules" role="status">
              {welcome(view.seats)} Waiting for the host to start…
            </p>
          )}
        </div>
      </div>
      {open === "bot" && (
        <BotPicker menu={menu} onPick={(bot) => change({ do: "add_bot", bot }).then(close)} onClose={close} />
      )}
      {open === "ages" && (
        <AllAges
          seats={view.seats}
          menu={menu}
          rules={view.rules}
          rolled={view.roll_off}
          onHelp={(place, help) =>
            api.changeLobby(view.id, { do: "help", name: view.seats[place]?.name ?? "", ...help })
          }
          onRoll={() => change({ do: "roll_off" })}
          onClose={close}
        />
      )}
      {open === "controls" && <HandOver view={view} onClose={close} />}
      {open === "tv" && <ShowOnTv code={view.code ?? ""} origin={origin} onClose={close} />}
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
