import { Dialog } from "../../../shared/Dialog";
import { Face, portraitOf } from "../../../shared/Face";
import { capital } from "../../../shared/format";
import { Row } from "../../../shared/Row";
import type { PickerProps } from "./control";

/** On a shared device: which of its players does it. */
export function OfferList({ view, rule, offers, choose, onClose }: PickerProps) {
  return (
    <Dialog title={rule.title} onClose={onClose}>
      <p>{capital(rule.note)}</p>
      <ul class="rows">
        {offers.map(({ move, label, detail }) => (
          <Row
            key={JSON.stringify(move)}
            picture={<Face portrait={portraitOf(move.by, view.seats)} />}
            title={label}
            detail={detail}
            onClick={() => choose(move)}
          />
        ))}
      </ul>
    </Dialog>
  );
}
