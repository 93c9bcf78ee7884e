import type { ComponentChildren } from "preact";
import type { FormProblem, Keys, Schemas } from "../../api/types";
import { Fold } from "../../shared/Fold";
import { isSameValue } from "../home/ruleChoice";
import { applies, type FormField } from "./form";
import { RuleField } from "./RuleField";

interface Props {
  section: Schemas["FormSection"];
  isFirst: boolean;
  keys: Keys;
  problems: readonly FormProblem[];
  change(keys: Keys): void;
  /** More rows, after the common ones. */
  children?: ComponentChildren;
}

const titlesOf = (fields: FormField[]) => fields.map(({ title }) => title).join(" · ");

/** One heading of the editor, with its rare keys folded away until one of them is in use or at fault. */
export function Section({ section, isFirst, keys, problems, change, children }: Props) {
  const problemsOf = (field: FormField) => problems.filter((problem) => problem.keys.includes(field.key));
  const isAtFault = (field: FormField) => problemsOf(field).length > 0;
  const shown = section.fields.filter((field) => applies(field.needs, keys) || isAtFault(field));
  const idle = section.fields.filter((field) => !shown.includes(field));
  const rare = shown.filter((field) => field.is_rare);
  const row = (field: FormField) => (
    <li key={field.key}>
      <RuleField
        field={field}
        keys={keys}
        problems={problemsOf(field)}
        onChange={(value) => change({ [field.key]: value })}
      />
    </li>
  );
  return (
    <Fold title={section.title} opensFor={isFirst || shown.some(isAtFault)}>
      <ul class="rows">
        {shown.filter((field) => !field.is_rare).map(row)}
        {children}
      </ul>
      {idle.length > 0 && <p class="idle">These take more dice: {titlesOf(idle)}</p>}
      {rare.length > 0 && (
        <Fold
          quiet
          title="Less common"
          detail={titlesOf(rare)}
          opensFor={rare
            .filter((field) => isAtFault(field) || !isSameValue(keys[field.key], field.default))
            .map((field) => field.key + isAtFault(field))
            .join()}
        >
          <ul class="rows">{rare.map(row)}</ul>
        </Fold>
      )}
    </Fold>
  );
}
