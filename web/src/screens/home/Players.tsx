import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Menu, Player } from "../../api/types";
import { Dialog } from "../../shared/Dialog";
import { Face, portraitOf } from "../../shared/Face";
import { Icon, IconButton } from "../../shared/Icon";
import { ANIMALS } from "../../shared/portraits";
import { toast } from "../../shared/Toasts";
import { TEAM_COLOURS, TEAM_NAMES } from "../../shared/teams";
import { BotPicker } from "./BotPicker";
import { type SeatedPlayer, teamOf } from "./useSetup";

interface Props {
  players: SeatedPlayer[];
  hasTeams: boolean;
  menu?: Menu;
  onChange(players: SeatedPlayer[]): void;
}

export function Players({ players, hasTeams, menu, onChange }: Props) {
  const [choosing, setChoosing] = useState<number>();
  const list = useRef<HTMLOListElement>(null);
  const justAdded = useRef(false);
  const others = (place: number) => players.filter((_, other) => other !== place);
  const put = (place: number, player: SeatedPlayer) =>
    onChange([...players.slice(0, place), player, ...players.slice(place + 1)]);
  const teamCount = Math.min(TEAM_NAMES.length, Math.max(2, Math.floor(players.length / 2)));
  const isFull = players.length >= (menu?.most_players ?? Number.POSITIVE_INFINITY);

  function freeName(numbered: (count: number) => string, among: Player[]) {
    let count = 1;
    while (among.some(({ name }) => name.toLowerCase() === numbered(count).toLowerCase())) count++;
    return numbered(count);
  }
  function addFriend() {
    const face = Object.keys(ANIMALS).find((animal) => !players.some((player) => player.face === animal));
    justAdded.current = true;
    put(players.length, { name: freeName((count) => `Player ${count + players.length}`, players), face });
  }
  function seatBot(place: number, bot: string, name: string) {
    put(place, { bot, name: freeName((count) => (count > 1 ? `${name} ${count}` : name), others(place)) });
    setChoosing(undefined);
  }
  function wear(place: number, player: Player, face: string) {
    // Whoever had this face gets the other one, so that no two look alike.
    onChange(
      players.map((one, at) =>
        at === place ? { ...one, face } : one.face === face ? { ...one, face: player.face } : one,
      ),
    );
    setChoosing(undefined);
  }
  const unlessFull = (add: () => void) => () =>
    isFull ? toast(`The table seats ${players.length} at most.`) : add();

  useLayoutEffect(() => {
    if (justAdded.current) list.current?.querySelector<HTMLInputElement>("li:last-child input")?.focus();
    justAdded.current = false;
  });

  const chosen = choosing === undefined ? undefined : players[choosing];
  return (
    <fieldset>
      <legend class="label">Who’s playing?</legend>
      <ol class="players" ref={list}>
        {players.map((player, place) => (
          <li key={place}>
            <button
              type="button"
              class="icon-button"
              aria-label={
                player.bot ? `Swap ${player.name} for another bot` : `Choose a face for ${player.name}`
              }
              onClick={() => setChoosing(place)}
            >
              <Face portrait={portraitOf(player.name, [player])} />
            </button>
            {player.bot ? (
              <button type="button" class="bot-name" onClick={() => setChoosing(place)}>
                <strong>{player.name}</strong>
                <small class="clipped">{menu?.bots.find((one) => one.bot === player.bot)?.habit}</small>
              </button>
            ) : (
              <input
                aria-label={`Name of player ${place + 1}`}
                value={player.name}
                placeholder="Name"
                autocomplete="off"
                autocapitalize="words"
                spellcheck={false}
                enterkeyhint="done"
                onFocus={(event) => event.currentTarget.select()}
                onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
                onInput={(event) => put(place, { ...player, name: event.currentTarget.value })}
              />
            )}
            {hasTeams && (
              <button
                type="button"
                class="pill team"
                style={{ background: TEAM_COLOURS[teamOf(player, place)] }}
                onClick={() => put(place, { ...player, team: (teamOf(player, place) + 1) % teamCount })}
              >
                {TEAM_NAMES[teamOf(player, place)]}
                <span class="for-readers"> team: move {player.name}</span>
              </button>
            )}
            {players.length > 1 && (
              <IconButton
                icon="close"
                label={`Remove ${player.name}`}
                onClick={() => onChange(others(place))}
              />
            )}
          </li>
        ))}
      </ol>
      <div class="button-pair">
        <button type="button" class="pill" onClick={unlessFull(addFriend)}>
          <Icon name="plus" />
          Add a friend
        </button>
        <button type="button" class="pill" onClick={unlessFull(() => setChoosing(players.length))}>
          <Icon name="plus" />
          Add a bot
        </button>
      </div>
      {choosing !== undefined &&
        (chosen && !chosen.bot ? (
          <Dialog title="Pick a face" onClose={() => setChoosing(undefined)}>
            <div class="faces">
              {Object.entries(ANIMALS).map(([face, portrait]) => (
                <button
                  key={face}
                  type="button"
                  aria-label={face}
                  aria-pressed={face === chosen.face}
                  onClick={() => wear(choosing, chosen, face)}
                >
                  <Face portrait={portrait} />
                </button>
              ))}
            </div>
          </Dialog>
        ) : (
          <BotPicker
            menu={menu}
            onPick={(bot, name) => seatBot(choosing, bot, name)}
            onClose={() => setChoosing(undefined)}
          />
        ))}
    </fieldset>
  );
}
