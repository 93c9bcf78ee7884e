import type { CheckedRules, Schemas } from "../../api/types";
import { Fold } from "../../shared/Fold";
import { Icon } from "../../shared/Icon";
import { Row } from "../../shared/Row";
import { ScoringCard } from "../../shared/ScoringCard";
import { Sharing } from "./Sharing";

interface Props {
  game: string;
  outcome: Schemas["Outcome"];
  name?: string;
  onSaved(name: string, rules: CheckedRules): void;
  onEdit(): void;
}

/** Where the questions arrived. */
export function Outcome({ game, outcome: { checked, nearest, differences }, name, onSaved, onEdit }: Props) {
  return (
    <div class="editor">
      <div>
        <ul class="rows">
          {differences.map(({ title, value, usual }) => (
            <li key={title} class="difference">
              <span>{title}</span>
              <span>
                <strong>{value}</strong>{" "}
                <small>
                  {nearest}: {usual}
                </small>
              </span>
            </li>
          ))}
          <Row
            picture={<Icon name="pencil" />}
            title="Change something else"
            detail="Go on in the editor, which has every rule."
            onClick={onEdit}
          />
        </ul>
        <Fold title="Save and share">
          <Sharing game={game} checked={checked} name={name} check={async () => checked} onSaved={onSaved} />
        </Fold>
      </div>
      <section class="editor-card" aria-label="Scoring card">
        <h4 class="label">The scoring card</h4>
        <ScoringCard card={checked.card} withoutOdds />
      </section>
    </div>
  );
}
