/** What the editor shows of the server's form. */

import type { FormProblem, Keys, Schemas } from "../../api/types";
import { isSameValue } from "../home/ruleChoice";

export type FormField = Schemas["FormField"];
export type Marks = { "aria-invalid"?: true; "aria-describedby"?: string };

export interface FieldProps {
  field: FormField;
  /** Every key, as it is typed. */
  keys: Keys;
  /** Those that name this field. */
  problems: readonly FormProblem[];
  onChange(value: unknown): void;
}

export const applies = (needs: Keys | undefined, keys: Keys) =>
  Object.entries(needs ?? {}).every(([key, value]) => isSameValue(value, keys[key]));

export const noteIdOf = (field: FormField) => `problem-${field.key}`;

/** For the whole field, or for one number of it. */
export const marksOf = ({ field, problems }: FieldProps, place?: number, at?: number): Marks =>
  problems.some(({ part, face }) => part === null || (part === place && (face ?? undefined) === at))
    ? { "aria-invalid": true, "aria-describedby": noteIdOf(field) }
    : {};
