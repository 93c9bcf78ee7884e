import { Question } from "../../../shared/Question";
import type { PickerProps } from "./control";

/** Shows what a declaration would cost before it is made. */
export function Confirm({ rule, offers: [offer], choose, onClose }: PickerProps) {
  if (!offer) return null;
  return (
    <Question
      title={`${rule.title}?`}
      text={offer.detail}
      no="Not now"
      yes={offer.label}
      onYes={() => choose(offer.move)}
      onClose={onClose}
    />
  );
}
