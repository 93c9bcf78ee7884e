import { capital, points } from "../../shared/format";

export interface Help {
  head_start?: number;
  kids_help?: boolean;
}

export const describeHelp = ({ head_start, kids_help }: Help) =>
  capital(
    [head_start && `starts with ${points(head_start)}`, kids_help && "kids’ help"]
      .filter(Boolean)
      .join(" · "),
  );
