import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../shared/Dialog";
import { Face, portraitOf } from "../../shared/Face";
import { Icon, IconButton } from "../../shared/Icon";
import { ANIMALS } from "../../shared/portraits";
import { type SavedFace, SavedFaces, useSavedFaces } from "../../shared/SavedFaces";
import { toast } from "../../shared/Toasts";
import { TEAM_COLOURS, TEAM_NAMES } from "../../shared/teams";
import { AllAgesAtHome } from "../all-ages/AtHome";
import { HelpBadge } from "../all-ages/HelpBadge";
import { BotPicker } from "./BotPicker";
import { presetOf, wantsTeams } from "./ruleChoice";
import { type SeatedPlayer, teamOf, withBot, withFace, withFriend, without, withPerson } from "./seating";
import "./seats.css";
import { Teams } from "./Teams";
import { useNaming } from "./useNaming";
import type { HomeSetup } from "./useSetup";

export function Players({ setup }: { setup: HomeSetup }) {
  const { players, hasTeams, menu } = setup;
  const onChange = (changed: SeatedPlayer[]) => setup.change({ players: changed });
  const [isMakingTeams, setMakingTeams] = useState(false);
  const [isHelping, setHelping] = useState(false);
  const [choosing, setChoosing] = useState<number>();
  const [naming, setNaming] = useNaming();
  const saved = { people: useSavedFaces(), seated: players.map(({ name }) => name) };
  const list = useRef<HTMLOListElement>(null);
  const justAdded = useRef(false);
  const put = (place: number, player: SeatedPlayer) =>
    onChange([...players.slice(0, place), player, ...players.slice(place + 1)]);
  const people = players.filter((player) => !player.bot);
  const isFull = players.length >= (menu?.most_players ?? Number.POSITIVE_INFINITY);
  const offersTeams =
    menu?.takes_teams && (players.length > 2 || presetOf(setup.choice, setup.games)?.proposes_teams);

  function addFriend() {
    justAdded.current = true;
    onChange(withFriend(players, Object.keys(ANIMALS)));
  }
  function seatBot(place: number, bot: string, name: string) {
    justAdded.current = place === players.length;
    onChange(withBot(players, place, bot, name));
    setChoosing(undefined);
  }
  function wear(place: number, face: string) {
    onChange(withFace(players, place, face));
    setChoosing(undefined);
  }
  function seatPerson(person: SavedFace, place?: number) {
    const seated = withPerson(players, person, place);
    if (isFull && seated.length > players.length) return toast(`The table seats ${players.length} at most.`);
    onChange(seated);
    setChoosing(undefined);
    // The faces stay for the next person, without the keyboard.
    setNaming(naming && {});
    list.current?.querySelector<HTMLElement>(":focus")?.blur();
  }
  const unlessFull = (add: () => void) => () =>
    isFull ? toast(`The table seats ${players.length} at most.`) : add();

  useLayoutEffect(() => {
    if (justAdded.current && list.current) {
      list.current.scrollTop = list.current.scrollHeight;
      list.current.querySelector<HTMLInputElement>("li:last-child input")?.focus();
    }
    justAdded.current = false;
  });

  function help() {
    setChoosing(undefined);
    setHelping(true);
  }
  const fairStart = (
    <div class="button-pair">
      <button type="button" class="button" onClick={help}>
        A fair start
        <small>{menu?.takes_head_start ? "head start, kids’ help, who begins" : "roll for who begins"}</small>
      </button>
    </div>
  );
  const chosen = choosing === undefined ? undefined : players[choosing];
  return (
    <section class="who">
      <h2>Who’s playing?{players.length > 4 && ` (${players.length})`}</h2>
      <ol
        class="seats"
        data-size={players.length > 4 ? "crowd" : players.length > 2 ? "some" : "pair"}
        ref={list}
      >
        {players.map((player, place) => (
          <li key={place}>
            <button
              type="button"
              class="icon-button seat-face"
              aria-label={
                player.bot ? `Swap ${player.name} for another bot` : `Choose a face for ${player.name}`
              }
              onClick={() => setChoosing(place)}
            >
              <Face portrait={portraitOf(player.name, players)} />
            </button>
            {player.bot ? (
              <button type="button" class="seat-name" onClick={() => setChoosing(place)}>
                <strong class="clipped">{player.name}</strong>
                <small>{menu?.bots.find((one) => one.bot === player.bot)?.habit}</small>
              </button>
            ) : (
              <input
                class="seat-name"
                aria-label={`Name of player ${people.indexOf(player) + 1}`}
                value={player.name}
                placeholder="Name"
                autocomplete="off"
                autocapitalize="words"
                spellcheck={false}
                enterkeyhint="done"
                onFocus={(event) => {
                  event.currentTarget.select();
                  setNaming({ place });
                }}
                onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
                onInput={(event) => {
                  put(place, { ...player, name: event.currentTarget.value });
                  setNaming(undefined);
                }}
              />
            )}
            {menu?.takes_head_start && <HelpBadge help={player} />}
            {hasTeams && (
              <span class="seat-team" style={{ background: TEAM_COLOURS[teamOf(player, place)] }}>
                {TEAM_NAMES[teamOf(player, place)]}
              </span>
            )}
            {players.length > 1 && (
              <IconButton
                icon="close"
                label={`Remove ${player.name}`}
                onClick={() => onChange(without(players, place))}
              />
            )}
          </li>
        ))}
      </ol>
      {naming && <SavedFaces {...saved} onPick={(person) => seatPerson(person, naming.place)} />}
      <div class="seat-actions">
        <button type="button" onClick={unlessFull(addFriend)}>
          <Icon name="plus" />
          Add a friend
        </button>
        {setup.takesBots && (
          <button type="button" onClick={unlessFull(() => setChoosing(players.length))}>
            <Icon name="robot" />
            Add a bot
          </button>
        )}
        {offersTeams && (
          <button type="button" onClick={() => setMakingTeams(true)}>
            <Icon name={wantsTeams(setup.choice, setup.games) ? "check" : "people"} />
            Teams
          </button>
        )}
      </div>
      {choosing !== undefined &&
        (chosen && !chosen.bot ? (
          <Dialog title="Pick a face" footer={fairStart} onClose={() => setChoosing(undefined)}>
            <SavedFaces {...saved} onPick={(person) => seatPerson(person, choosing)} />
            <div class="faces">
              {Object.entries(ANIMALS).map(([face, portrait]) => (
                <button
                  key={face}
                  type="button"
                  aria-label={face}
                  aria-pressed={face === chosen.face}
                  onClick={() => wear(choosing, face)}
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
      {isHelping && <AllAgesAtHome setup={setup} onClose={() => setHelping(false)} />}
      {isMakingTeams && <Teams setup={setup} onClose={() => setMakingTeams(false)} />}
    </section>
  );
}
