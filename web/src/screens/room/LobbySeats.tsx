import { api } from "../../api/client";
import type { LobbyChange, LobbyView } from "../../api/types";
import type { Act } from "../../api/useTable";
import { Face, portraitOf } from "../../shared/Face";
import { IconButton } from "../../shared/Icon";
import { Switch } from "../../shared/Switch";
import { useShield } from "../../shared/shield";
import { colourOfTeam, TEAM_COLOURS } from "../../shared/teams";
import { describeSeat } from "./describeSeat";

export function LobbySeats({ view, act, takesTeams }: { view: LobbyView; act: Act; takesTeams?: boolean }) {
  const { seats, teams, is_host: isHost } = view;
  const change = (body: LobbyChange) => act(() => api.changeLobby(view.id, body), "aside");
  // When a seat goes or moves, another's buttons slide under the thumb.
  const hasJustMoved = useShield(seats.map(({ name }) => name).join("\n"));
  return (
    <>
      <h2 class="label">{seats.length ? "At the table" : "Nobody yet"}</h2>
      <ol
        class={`players lobby-seats${hasJustMoved ? " shielded" : ""}`}
        aria-live="polite"
        data-crowded={seats.length > 5}
      >
        {seats.map((seat, place) => {
          const { name } = seat;
          const team = teams.findIndex((one) => one.players.includes(name));
          const nextTeam = teams[(team + 1) % teams.length]?.name ?? "";
          return (
            <li key={name}>
              <Face portrait={portraitOf(name, seats)} />
              <span class="bot-name">
                <strong class="clipped">{name}</strong>
                <small class="clipped">{describeSeat(seat)}</small>
              </span>
              {team >= 0 && (
                <button
                  type="button"
                  class="pill team"
                  style={{ background: colourOfTeam(teams[team]?.name ?? "") ?? TEAM_COLOURS[team] }}
                  disabled={!isHost}
                  onClick={() => change({ do: "team", name, team: nextTeam })}
                >
                  {teams[team]?.name}
                  <span class="for-readers"> team: move {name}</span>
                </button>
              )}
              {isHost && place > 0 && (
                <IconButton
                  icon="up"
                  label={`Seat ${name} earlier`}
                  onClick={() => change({ do: "move", name, to: place - 1 })}
                />
              )}
              {(isHost || seat.mine) && (
                <IconButton
                  icon="close"
                  label={`Remove ${name}`}
                  onClick={() => act(() => api.changeSeat(view.id, "remove", name))}
                />
              )}
            </li>
          );
        })}
      </ol>
      {isHost && takesTeams && (seats.length > 2 || teams.length > 0) && (
        <div class="extras">
          <Switch
            title="Play in teams"
            on={teams.length > 0}
            onChange={(on) => change({ do: "teams", count: on ? 2 : 0 })}
          />
          {teams.length > 0 && seats.length > 5 && (
            <button
              type="button"
              class="pill"
              onClick={() =>
                change({ do: "teams", count: teams.length === 2 ? 3 : teams.length === 3 ? 4 : 2 })
              }
            >
              {teams.length} teams: change
            </button>
          )}
        </div>
      )}
    </>
  );
}
