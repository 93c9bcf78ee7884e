import { useMemo, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Schemas, TableView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { GAMES } from "../../games";
import { Notice } from "../../shared/Notice";
import { go, useTitle } from "../../shared/navigation";
import { useKeys } from "../../shared/useKeys";
import { asTable } from "../table/asTable";
import { TableFrame } from "../table/TableFrame";
import { useStaging } from "../table/useStaging";

type Step = Schemas["DemonstrationStep"];

export function Learn({ game = "zilch" }: { game?: string }) {
  useTitle("How to play · Zilch");
  const preset = new URLSearchParams(location.search).get("preset") ?? "classic";
  const [refusal, setRefusal] = useState<string>();
  const refused = (error: unknown) => setRefusal((error as Error).message);
  const steps = useFetched(() => api.demonstration(game, preset), [game, preset], refused);
  if (refusal && !steps) return <Notice text={refusal} />;
  return steps ? <Lesson steps={steps} /> : null;
}

function Lesson({ steps }: { steps: Step[] }) {
  const [at, setAt] = useState(0);
  const views = useMemo(() => steps.map((step, rev) => asTable(step.view, { rev })), [steps]);
  const staged = useStaging(views[at] as TableView);
  const { Screen } = GAMES[staged.view.game];
  const isLast = at === steps.length - 1;
  const back = () => (at ? setAt(at - 1) : go("/"));
  const next = () => (isLast ? go("/") : setAt(at + 1));
  useKeys({ arrowleft: back, arrowright: next });

  const controls = (
    <div class="actions button-pair">
      <button type="button" class="button big" onClick={back}>
        Back
      </button>
      <button type="button" class="button big primary" onClick={next}>
        {isLast ? "Let’s play" : "Next"}
        <small>
          step {at + 1} of {steps.length}
        </small>
      </button>
    </div>
  );
  const lesson = { caption: steps[staged.view.rev]?.caption ?? "", controls };
  return (
    <TableFrame view={staged.view}>
      <Screen {...staged} ready={false} play={next} undo={back} skip={next} signal={next} lesson={lesson} />
    </TableFrame>
  );
}
