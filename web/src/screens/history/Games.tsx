import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Refused } from "../../api/transport";
import type { ListedGame } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { Dialog } from "../../shared/Dialog";
import { download } from "../../shared/download";
import { listed, when } from "../../shared/format";
import { Icon, type IconName } from "../../shared/Icon";
import { go } from "../../shared/navigation";
import { Question } from "../../shared/Question";
import { Row } from "../../shared/Row";
import { complain } from "../../shared/Toasts";
import { standing } from "./standing";

const PAGE = 30;
const GONE = 404;

function outcome({ over, look_only, winners, abandoned }: ListedGame) {
  if (abandoned) return "abandoned";
  if (!over) return look_only ? "unfinished, to look at" : "unfinished";
  return winners.length ? `${listed(winners)} won` : "no winner";
}

const heading = (game: ListedGame) => (game.damaged ? game.title : `${game.title}, ${outcome(game)}`);

function details(game: ListedGame) {
  const source = game.guests_import
    ? "imported by a guest, and not in your figures"
    : game.imported && "imported";
  return [game.damaged ? "It cannot be read" : standing(game), when(game.played_at), source]
    .filter(Boolean)
    .join(" · ");
}

export function Games({ onChange }: { onChange(): void }) {
  const newest = useFetched(() => api.games(`limit=${PAGE}`), null);
  const [older, setOlder] = useState<ListedGame[][]>([]);
  const [picked, pick] = useState<ListedGame>();
  const pages = [newest ?? [], ...older];
  const games = pages.flat();
  const more = () =>
    api.games(`limit=${PAGE}&offset=${games.length}`).then((page) => setOlder([...older, page]), complain);
  return (
    <section class="card">
      <h2 class="for-readers">Games</h2>
      {!newest && <p class="row">Finding your games…</p>}
      {newest?.length === 0 && <p class="row">None yet. Every game that this device plays is kept here.</p>}
      <ul class="rows">
        {games.map((game) => (
          <Row
            key={game.id}
            picture={<Icon name={game.damaged || game.abandoned ? "close" : game.over ? "crown" : "clock"} />}
            title={heading(game)}
            detail={details(game)}
            onClick={() => pick(game)}
            beside={game.practice && <small class="practice">Practice</small>}
          />
        ))}
        {pages.at(-1)?.length === PAGE && <Row title="Older games…" onClick={more} />}
      </ul>
      {picked && <Choices game={picked} onDeleted={onChange} onClose={() => pick(undefined)} />}
    </section>
  );
}

function Choices({ game, onDeleted, onClose }: { game: ListedGame; onDeleted(): void; onClose(): void }) {
  const [isDeleting, setDeleting] = useState(false);
  const { id, over, damaged } = game;
  // If the first answer was lost, the repeated request finds the game gone.
  const failed = (refused: Refused) => (refused.status === GONE ? onDeleted() : complain(refused));
  if (isDeleting) {
    return (
      <Question
        title="Delete this game?"
        text="It leaves this history, the league and the players’ figures for good."
        no="Keep"
        yes="Delete"
        onYes={() => api.deleteGame(id).then(onDeleted, failed)}
        onClose={onClose}
      />
    );
  }
  const day = new Date(game.played_at * 1000).toLocaleDateString("sv");
  const save = (what: "record" | "sheet.csv", ending: string) => () =>
    api.file(id, what).then((file) => download(`${game.game}-${day}.${ending}`, file), complain);
  const goesOn = !over && !game.look_only;
  const choices: [offered: boolean, icon: IconName, title: string, action: () => void][] = [
    [!damaged, "next", goesOn ? "Resume" : "Look at it", () => go(`/game/${id}${goesOn ? "" : "?past"}`)],
    [over && game.has_review, "chart", "Review", () => go(`/review/${id}`)],
    [over, "print", "Print the score sheet", () => go(`/print/game?id=${id}`)],
    [!damaged, "save", "Export the record (JSON)", save("record", "json")],
    [!damaged, "save", "Export for a spreadsheet (CSV)", save("sheet.csv", "csv")],
    [true, "bin", "Delete", () => setDeleting(true)],
  ];
  return (
    <Dialog title={heading(game)} onClose={onClose}>
      <p class="caveat">{details(game)}</p>
      <ul class="rows">
        {choices.map(
          ([offered, icon, title, action]) =>
            offered && <Row key={title} picture={<Icon name={icon} />} title={title} onClick={action} />,
        )}
      </ul>
    </Dialog>
  );
}
