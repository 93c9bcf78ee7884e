import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { ListedGame } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { Dialog } from "../../shared/Dialog";
import { listed, points } from "../../shared/format";
import { Icon } from "../../shared/Icon";
import { go } from "../../shared/navigation";
import { Row } from "../../shared/Row";
import { complain } from "../../shared/Toasts";

const PAGE = 30;

const standing = (game: ListedGame) =>
  Object.entries(game.scores)
    .map(([name, score]) => `${name}: ${points(score)}`)
    .join(" · ") || "An empty room";

/** The offer to resume, and a way to every saved game beside the other links. */
export function SavedGames({ children }: { children: ComponentChildren }) {
  const unfinished = useFetched(() => api.games("over=false&limit=1"), null)?.[0];
  const newest = useFetched(() => api.games(`limit=${PAGE}`), null);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {unfinished && (
        <button type="button" class="button resume" onClick={() => go(`/game/${unfinished.id}`)}>
          <span>
            Resume your game
            <small class="clipped">{standing(unfinished)}</small>
          </span>
          <Icon name="next" />
        </button>
      )}
      <div class="links">
        {children}
        {Boolean(newest?.length) && (
          <button type="button" class="pill" onClick={() => setOpen(true)}>
            <Icon name="sheet" />
            Saved games
          </button>
        )}
      </div>
      {isOpen && newest && <AllGames newest={newest} onClose={() => setOpen(false)} />}
    </>
  );
}

function AllGames({ newest, onClose }: { newest: ListedGame[]; onClose(): void }) {
  const [pages, setPages] = useState([newest]);
  const games = pages.flat();
  const more = () =>
    api.games(`limit=${PAGE}&offset=${games.length}`).then((page) => setPages([...pages, page]), complain);
  return (
    <Dialog title="Saved games" onClose={onClose}>
      <ul class="rows">
        {games.map((game) => {
          const when = new Date(game.played_at * 1000).toLocaleString([], {
            dateStyle: "medium",
            timeStyle: "short",
          });
          const outcome = !game.over
            ? "unfinished"
            : game.winners.length
              ? `${listed(game.winners)} won`
              : "no winner";
          return (
            <Row
              key={game.id}
              picture={<Icon name={game.over ? "crown" : "next"} />}
              title={standing(game)}
              detail={`${game.title}, ${outcome} · ${when}`}
              onClick={() => go(`/game/${game.id}${game.over ? "?past" : ""}`)}
            />
          );
        })}
        {pages.at(-1)?.length === PAGE && <Row title="Older games…" onClick={more} />}
      </ul>
    </Dialog>
  );
}
