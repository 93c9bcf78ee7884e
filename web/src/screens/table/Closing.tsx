import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { TableView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import type { Act } from "../../api/useTable";
import { GAMES } from "../../games";
import { Confetti } from "../../shared/Confetti";
import { Face } from "../../shared/Face";
import { listed, points } from "../../shared/format";
import { Icon } from "../../shared/Icon";
import { go } from "../../shared/navigation";
import { ShieldedButton } from "../../shared/ShieldedButton";
import { SHIELD_MS } from "../../shared/shield";
import { play } from "../../shared/sound";
import { isWorthShowing, useEvening } from "../evening/evening";
import { Tonight } from "../evening/Tonight";
import { ClaimButton } from "../room/ClaimButton";
import { useStandingsAloud } from "../voice/useStandingsAloud";
import { BestScore } from "./BestScore";
import "./closing.css";
import { DiceCheck } from "./DiceCheck";
import { Lanes } from "./Lanes";
import { hasLeft, Placings } from "./Placings";
import { portraitsOfSide } from "./portraitOfSide";
import { RaceChart } from "./RaceChart";
import { ScoreSheet } from "./ScoreSheet";
import { UndoControls } from "./UndoControls";
import { openReview } from "./useReviewing";

export function Closing({ view, act, justEnded }: { view: TableView; act: Act; justEnded: boolean }) {
  const sheet = useFetched(() => api.sheet(view.id), view.seq);
  const [open, setOpen] = useState<"sheet" | "check">();
  const { winners } = view;
  const evening = useEvening(view);
  const tonight = evening && isWorthShowing(evening) ? evening : undefined;
  const scores = Object.entries(view.scores);
  const winningScore = view.scores[winners[0] ?? ""] ?? Number.POSITIVE_INFINITY;
  const isMatched = scores.some(
    ([name, score]) => !winners.includes(name) && !hasLeft(view, name) && score >= winningScore,
  );
  const lanes = GAMES[view.game].lanes?.(view);
  const isForBestScore = scores.length === 1 && winners.length > 0 && GAMES[view.game].race?.goal(view) === 0;
  const loser = winners.length > 1 && GAMES[view.game].loser?.(view);
  const feat = isForBestScore ? `scored ${points(winningScore)}` : "won";
  const headline = loser
    ? `${loser} loses!`
    : `${listed(winners)} ${winners.length > 1 ? "share the win" : feat}!`;
  const faces = (loser ? [loser] : winners).flatMap((side) => portraitsOfSide(view, side));
  const hints = Object.entries(view.hints).map(([name, count]) => `${name} ${count}×`);
  const celebrates = justEnded && winners.length > 0;
  useStandingsAloud(celebrates ? tonight : undefined);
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
      data-of={view.game}
      data-crowd={scores.length > 12 ? "party" : scores.length > 6 ? "many" : "few"}
      data-tonight={Boolean(tonight)}
      data-long-list={scores.length > 8}
      data-first-game={evening?.games === 1}
    >
      {celebrates && <Confetti />}
      <div class="winner">
        <div>
          {faces.map(({ player, portrait }) => (
            <Face key={player} portrait={portrait} />
          ))}
        </div>
        <h1 aria-live="polite">
          {winners.length ? headline : view.abandoned ? "Game abandoned" : "Game over"}
        </h1>
        {view.abandoned && <p class="caveat">The host ended it. Nobody won, and it counts in no figures.</p>}
        {isForBestScore && <BestScore view={view} name={winners[0] ?? ""} />}
        {isMatched && <p class="caveat">{view.news.find((news) => news.kind === "win")?.text}</p>}
      </div>
      <div class="race-panel">
        {sheet &&
          (lanes ? (
            <Lanes view={view} sheet={sheet} legend={lanes} />
          ) : (
            <RaceChart view={view} sheet={sheet} />
          ))}
      </div>
      <div class="results">
        <Placings view={view} exits={sheet?.exits} />
        <ul class="honours">
          {[...(sheet?.honours ?? []), ...GAMES[view.game].honours(view)].map((honour) => (
            <li key={honour.title}>
              <span class="label">{honour.title}</span>
              <strong>{honour.who}</strong>
              <small>{honour.text}</small>
            </li>
          ))}
        </ul>
        {hints.length > 0 && <p class="caveat">Hints from the coach: {hints.join(", ")}.</p>}
        <div class="links">
          {view.coach !== null && !view.abandoned && (
            <button type="button" class="pill" onClick={openReview}>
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
          <UndoControls view={view} act={act} justEnded={justEnded} />
        </div>
      </div>
      {tonight && <Tonight view={view} evening={tonight} act={act} />}
      <div class="closing-actions">
        {/* These come up where Roll and Bank were, and Rematch where Be the host was. */}
        <ShieldedButton
          class="button"
          meaning={view.is_host}
          shieldMs={SHIELD_MS.unforeseen}
          onPress={() => (view.code && view.is_host ? rematch(true) : go("/"))}
        >
          {/* A room's next game comes by itself, so nothing here may seem to lead to it. */}
          {view.code ? (view.is_host ? "Lobby" : "Home") : "New game"}
          {view.code && view.is_host && <small>switch game</small>}
        </ShieldedButton>
        {view.is_host ? (
          <ShieldedButton
            class="button primary big"
            shieldMs={SHIELD_MS.unforeseen}
            onPress={() => rematch(false)}
          >
            Rematch
          </ShieldedButton>
        ) : view.can_claim ? (
          <ClaimButton view={view} act={act} />
        ) : (
          <button type="button" class="button big unavailable" aria-disabled="true">
            Rematch
            <small>
              {view.code ? `The host starts it. Room ${view.code}` : "The game is on another device."}
            </small>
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
