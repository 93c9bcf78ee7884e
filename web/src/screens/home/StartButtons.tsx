import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import { IS_POCKET } from "../../shared/edition";
import { currentPath, go } from "../../shared/navigation";
import { complain } from "../../shared/Toasts";
import { WarmingWords } from "../../shared/warmingWords";
import { gameOf } from "./ruleChoice";
import type { HomeSetup } from "./useSetup";

/** Play, between the ways into a room. */
export function StartButtons({ setup, realDice }: { setup: HomeSetup; realDice: boolean }) {
  const [problem, setProblem] = useState("");
  const [isWaiting, setWaiting] = useState(false);
  const warming = useContext(WarmingWords);
  // State would come too late for a second tap in the same frame.
  const starting = useRef(false);
  useEffect(() => setProblem(""), [JSON.stringify(setup.request)]);

  async function start(create: () => Promise<string>) {
    if (starting.current) return;
    starting.current = true;
    // Only the pocket edition's engine may still be warming up.
    setWaiting(IS_POCKET);
    try {
      const from = currentPath();
      const id = await create();
      // One who has gone elsewhere meanwhile finds the game under Resume.
      if (currentPath() === from) go(`/game/${id}`);
    } catch (error) {
      setProblem((error as Error).message);
      setWaiting(false);
      starting.current = false;
    }
  }

  const play = () => api.create({ ...setup.request, real_dice: realDice, same_evening: true });

  async function openRoom() {
    const id = await api.create({ ...setup.room.request, real_dice: realDice });
    // The room is open by now, and its lobby has the switch if this fails.
    if (setup.room.teams) await api.changeLobby(id, { do: "teams", count: setup.room.teams }).catch(complain);
    return id;
  }

  const extras = [realDice && "real dice", setup.request.coach && "the coach"].filter(Boolean).join(" and ");
  const misfit = misfitOf(setup);
  const detail = isWaiting ? "setting the table…" : misfit || (extras && `with ${extras}`);
  return (
    <div class="play-row">
      <p class="problem" role="alert">
        {problem}
      </p>
      <div>
        {!IS_POCKET && (
          <button type="button" class="button" onClick={() => start(openRoom)}>
            Open <br />a room
          </button>
        )}
        <button
          type="button"
          class={`button big ${misfit ? "unavailable" : "primary"}`}
          aria-disabled={Boolean(misfit)}
          onClick={() => misfit || start(play)}
        >
          Play
          {detail && <small>{detail}</small>}
        </button>
        {!IS_POCKET && !realDice && (
          <button type="button" class="button" onClick={() => go("/join")}>
            Join <br />a room
          </button>
        )}
      </div>
      {IS_POCKET && (
        <p class="no-rooms">{warming || "Rooms need a computer running Zilch on the same Wi-Fi."}</p>
      )}
    </div>
  );
}

/** Why this many people cannot play the chosen game, if they cannot. */
function misfitOf({ choice, games, players }: HomeSetup) {
  const game = gameOf(choice, games);
  if (game && players.length < game.fewest) return `needs ${game.fewest} players`;
  return game && players.length > game.most ? `seats ${game.most} at most` : "";
}
