import { Dialog } from "../../../shared/Dialog";
import { SmallDice } from "../../../shared/Die";
import { countDice } from "../../../shared/format";
import { Row } from "../../../shared/Row";
import type { PickerProps } from "./control";

export function SniperPicker({ view, offers, choose, onClose }: PickerProps) {
  const likeliestFirst = [...offers].sort(
    (one, other) => (other.chance ?? 0) - (one.chance ?? 0) || other.points - one.points,
  );
  return (
    <Dialog title="Call your shot" onClose={onClose}>
      <p>
        Pick one and you roll {countDice(offers[0]?.hand ?? 0)}. A miss is a {view.words.zilch}, whatever else
        scores.
      </p>
      <ul class="rows calls">
        {likeliestFirst.map(({ move, label, detail, dice }) => (
          <Row
            key={move.combo}
            picture={
              <span aria-hidden="true">
                <SmallDice dice={dice} />
              </span>
            }
            title={label}
            detail={detail}
            onClick={() => choose(move, { by: move.by, do: "roll" })}
          />
        ))}
      </ul>
    </Dialog>
  );
}
