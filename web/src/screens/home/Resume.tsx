import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { ListedGame } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { Dialog } from "../../shared/Dialog";
import { IS_POCKET } from "../../shared/edition";
import { when } from "../../shared/format";
import { Icon } from "../../shared/Icon";
import { go } from "../../shared/navigation";
import { Row } from "../../shared/Row";
import { ShieldedButton } from "../../shared/ShieldedButton";
import { notedUnfinished, noteUnfinished } from "../../shared/unfinished";
import { isInLobby, standing } from "../history/standing";
import { resumable, withOpenRoom } from "./resumable";

const MOST_LISTED = 20;

const open = (id: string) => go(`/game/${id}`);

async function fetchGames() {
  const list = (over: boolean) => api.games(`over=${over}&limit=${MOST_LISTED}`);
  const [unfinished, finished] = await Promise.all([list(false), IS_POCKET ? [] : list(true)]);
  return {
    games: withOpenRoom(resumable(unfinished), finished),
    mayBeMore: unfinished.length === MOST_LISTED,
  };
}

function titleOf(game: ListedGame) {
  if (game.over) return "Your room, between games";
  return isInLobby(game) ? `${game.title}, in the lobby` : game.title;
}

/** The newest unfinished game in one tap, and the others in two. While there is none, `children` have its place. */
export function Resume({ children }: { children: ComponentChildren }) {
  const listed = useFetched(fetchGames, null);
  const [isChoosing, setChoosing] = useState(false);
  const { games = [], mayBeMore = false } = listed ?? {};
  const [newest] = games;
  const id = listed ? newest?.id : notedUnfinished();
  useEffect(() => {
    if (IS_POCKET && listed) noteUnfinished(newest?.id);
  }, [listed]);
  if (!id) return <div class="resume-place">{children}</div>;
  return (
    <div class="resume-place">
      <ShieldedButton class="button resume" onPress={() => open(id)}>
        <span>
          {newest && (newest.over || isInLobby(newest)) ? "Back to your room" : "Resume your game"}
          {newest && (
            <small class="clipped">
              {newest.game !== "zilch" && `${newest.title} · `}
              {standing(newest)}
            </small>
          )}
        </span>
        <Icon name="next" />
      </ShieldedButton>
      {games.length > 1 && (
        <button type="button" class="pill" onClick={() => setChoosing(true)}>
          {games.length - 1}
          {mayBeMore && "+"} more<span class="for-readers"> unfinished</span>
        </button>
      )}
      {isChoosing && (
        <Dialog title="Unfinished games" onClose={() => setChoosing(false)}>
          <ul class="rows">
            {games.map((game) => (
              <Row
                key={game.id}
                picture={<Icon name={game.room ? "people" : "clock"} />}
                title={titleOf(game)}
                detail={`${standing(game)} · ${when(game.played_at)}`}
                onClick={() => open(game.id)}
              />
            ))}
            {mayBeMore && <Row title="Older games…" onClick={() => go("/history")} />}
          </ul>
        </Dialog>
      )}
    </div>
  );
}
