import { api } from "../../api/client";
import { useFetched } from "../../api/useFetched";
import { points } from "../../shared/format";
import { Icon } from "../../shared/Icon";

const LENGTHS = [
  { name: "Short", target: 5000 },
  { name: "Long", target: 10000 },
];

interface Props {
  game: string;
  players: number;
  target: number;
  onChange(target: number): void;
}

export function Length({ game, players, target, onChange }: Props) {
  const cards = useFetched(
    () => Promise.all(LENGTHS.map((length) => api.card(game, { target: length.target }))),
    game,
  );
  return (
    <fieldset>
      <legend class="label">How long?</legend>
      <div class="button-pair">
        {LENGTHS.map((length, place) => {
          const minutes = Math.max(1, Math.round((cards?.[place]?.minutes_each ?? 0) * players));
          const isChosen = length.target === target;
          return (
            <button
              key={length.name}
              type="button"
              class="option"
              aria-pressed={isChosen}
              onClick={() => onChange(length.target)}
            >
              <strong>
                {isChosen && <Icon name="check" />}
                {length.name} · {points(length.target)}
              </strong>
              <small>{cards ? `about ${minutes} minute${minutes > 1 ? "s" : ""}` : "…"}</small>
            </button>
          );
        })}
      </div>
    </fieldset>
  );
}
