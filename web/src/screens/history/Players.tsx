import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Schemas } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { Dialog } from "../../shared/Dialog";
import { counted, listed, percent, points } from "../../shared/format";
import { Row } from "../../shared/Row";
import "../../shared/fields.css";
import { NameChanges, Rename } from "./Rename";

function figuresOf({ average_turn, zilch_rate, best_turn }: Schemas["PlayerFigures"]) {
  if (average_turn === null) return [];
  return Object.entries({
    "Average turn": points(Math.round(average_turn)),
    Zilches: percent(zilch_rate ?? 0),
    "Best turn": points(best_turn ?? 0),
  });
}

const record = ({ wins, games }: Schemas["PlayerFigures"]) =>
  `${counted(wins, "win")} in ${counted(games, "game")}`;

export function Players({ onChange }: { onChange(): void }) {
  const [game, setGame] = useState("");
  const among = game ? { game } : {};
  const players = useFetched(() => api.players(among), game);
  const choices = useFetched(api.choices, null) ?? [];
  const games = [...new Set(choices.map((choice) => choice.game))];
  const titleOf = (kind: string) =>
    listed(choices.filter((one) => one.game === kind).map((one) => one.title));
  const [name, setName] = useState<string>();
  return (
    <section class="card">
      <h2 class="for-readers">Players</h2>
      <select
        class="field which-game"
        aria-label="Which games to count"
        value={game}
        onChange={(event) => setGame(event.currentTarget.value)}
      >
        <option value="">All games</option>
        {games.map((kind) => (
          <option key={kind} value={kind}>
            {titleOf(kind)}
          </option>
        ))}
      </select>
      {players?.length === 0 && <p class="row">Figures come with the first finished game.</p>}
      <ul class="rows">
        {players?.map((player) => (
          <Row
            key={player.name}
            title={`${player.name}: ${record(player)}`}
            detail={figuresOf(player)
              .map((figure) => figure.join(" "))
              .join(" · ")}
            onClick={() => setName(player.name)}
          />
        ))}
      </ul>
      <NameChanges onChanged={onChange} />
      {name && <Career name={name} among={among} onRenamed={onChange} onClose={() => setName(undefined)} />}
    </section>
  );
}

interface CareerProps {
  name: string;
  among: { game?: string };
  onRenamed(): void;
  onClose(): void;
}

function Career({ name, among, onRenamed, onClose }: CareerProps) {
  const [isRenaming, setRenaming] = useState(false);
  const career = useFetched(() => api.career(name, among), name);
  const footer = (
    <div class="button-pair">
      <button type="button" class="button" onClick={() => setRenaming(true)}>
        Rename or merge…
      </button>
    </div>
  );
  return (
    <Dialog title={name} footer={footer} onClose={onClose}>
      {career && (
        <div class="career">
          <p class="why">{record(career)}</p>
          <dl class="figures">
            {figuresOf(career).map(([title, value]) => (
              <div key={title}>
                <dt>{title}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
          {career.rivals.length > 0 && (
            <table class="ruled">
              <thead>
                <tr>
                  {["Against", "Games", "Won", "Lost to"].map((title) => (
                    <th key={title} scope="col">
                      {title}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {career.rivals.map((rival) => (
                  <tr key={rival.name}>
                    <th scope="row">{rival.name}</th>
                    <td>{points(rival.games)}</td>
                    <td>{points(rival.wins)}</td>
                    <td>{points(rival.losses)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </div>
      )}
      {isRenaming && <Rename name={name} onChanged={onRenamed} onClose={() => setRenaming(false)} />}
    </Dialog>
  );
}
