import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { TableView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import type { Act } from "../../api/useTable";
import { GAMES } from "../../games";
import { Face } from "../../shared/Face";
import { listed, points } from "../../shared/format";
import { Icon } from "../../shared/Icon";
import { go } from "../../shared/navigation";
import { play } from "../../shared/sound";
import "./closing.css";
import { DiceCheck } from "./DiceCheck";
import { portraitOfSide } from "./portraitOfSide";
import { RaceChart } from "./RaceChart";
import { ScoreSheet } from "./ScoreSheet";

const CONFETTI = Array.from({ length: 36 }, (_, piece) => ({
  left: `${(piece * 37) % 100}%`,
  background: ["#ffbe3d", "#fff6e0", "#ff8d7a", "#86e8cf"][piece % 4],
  animationDelay: `${(piece * 53) % 900}ms`,
  animationDuration: `${1800 + ((piece * 211) % 1300)}ms`,
}));

export function Closing({ view, act, justEnded }: { view: TableView; act: Act; justEnded: boolean }) {
  const sheet = useFetched(() => api.sheet(view.id), view.seq);
  const [open, setOpen] = useState<"sheet" | "check">();
  const { winners } = view;
  const playersOf = (name: string) => GAMES[view.game].playersOf(view, name);
  const hasLeft = (name: string) => !playersOf(name).some((one) => view.playing.includes(one));
  const rank = (name: string) => (winners.includes(name) ? 0 : hasLeft(name) ? 2 : 1);
  const standings = Object.entries(view.scores).sort(
    ([a, aScore], [b, bScore]) => rank(a) - rank(b) || bScore - aScore,
  );
  const hints = Object.entries(view.hints).map(([name, count]) => `${name} ${count}×`);
  const celebrates = justEnded && winners.length > 0;
  useEffect(() => {
    if (celebrates) play("win");
  }, []);

  async function rematch(lobby: boolean) {
    const next = await act(() => api.rematch(view.id, lobby));
    if (next) go(`/game/${next.id}`, { replace: true });
  }

  return (
    <main
      class="closing"
      data-crowd={standings.length > 12 ? "party" : standings.length > 6 ? "many" : "few"}
    >
      {celebrates && (
        <div class="confetti" aria-hidden="true">
          {CONFETTI.map((style, piece) => (
            <i key={piece} style={style} />
          ))}
        </div>
      )}
      <div class="winner">
        <div>
          {winners.map((name) => (
            <Face key={name} portrait={portraitOfSide(view, name)} />
          ))}
        </div>
        <h1 aria-live="polite">
          {winners.length
            ? `${listed(winners)} ${winners.length > 1 ? "share the win" : "won"}!`
            : "Game over"}
        </h1>
      </div>
      <div class="race-panel">{sheet && <RaceChart view={view} sheet={sheet} />}</div>
      <div class="results">
        <ol class="standings" aria-label="Final scores">
          {standings.map(([name, score]) => (
            <li key={name} data-won={winners.includes(name)}>
              <Face portrait={portraitOfSide(view, name)} />
              <span class="clipped">
                {name}
                {playersOf(name)[0] !== name && <small> · {playersOf(name).join(", ")}</small>}
              </span>
              {winners.includes(name) && <Icon name="crown" />}
              {hasLeft(name) && <small>left</small>}
              <strong>{points(score)}</strong>
            </li>
          ))}
        </ol>
        <ul class="honours">
          {[...(sheet?.honours ?? []), ...GAMES[view.game].honours(view)].map((honour) => (
            <li key={honour.title}>
              <span class="label">{honour.title}</span>
              <strong class="clipped">{honour.who}</strong>
              <small>{honour.text}</small>
            </li>
          ))}
        </ul>
        {hints.length > 0 && <p class="caveat">Asked the coach: {hints.join(", ")}.</p>}
        <div class="links">
          {view.coach !== null && (
            <button type="button" class="pill" onClick={() => go(`/review/${view.id}`)}>
              <Icon name="chart" />
              Review
            </button>
          )}
          {!view.real_dice && (
            <button type="button" class="pill" onClick={() => setOpen("check")}>
              <Icon name="check" />
              Check the dice
            </button>
          )}
          {view.real_dice && view.can_undo && (
            <button type="button" class="pill" onClick={() => act(() => api.undo(view.id, view.seq))}>
              <Icon name="undo" />
              Undo
            </button>
          )}
        </div>
      </div>
      <div class="closing-actions">
        <button
          type="button"
          class="button"
          onClick={() => (view.code && view.is_host ? rematch(true) : go("/"))}
        >
          {view.code && view.is_host ? "Lobby" : "New game"}
          {view.code && view.is_host && <small>switch game</small>}
        </button>
        {view.is_host ? (
          <button type="button" class="button primary big" onClick={() => rematch(false)}>
            Rematch
          </button>
        ) : (
          <button type="button" class="button big unavailable" aria-disabled="true">
            Rematch
            <small>The host starts it.{view.code && ` Room ${view.code}`}</small>
          </button>
        )}
        <button type="button" class="button" onClick={() => setOpen("sheet")}>
          Score sheet
        </button>
      </div>
      {open === "sheet" && <ScoreSheet view={view} act={act} onClose={() => setOpen(undefined)} />}
      {open === "check" && <DiceCheck view={view} sheet={sheet} onClose={() => setOpen(undefined)} />}
    </main>
  );
}
