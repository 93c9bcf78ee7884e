import { useMemo, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Schemas, TableView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { GAMES } from "../../games";
import { Notice } from "../../shared/Notice";
import { go, useTitle } from "../../shared/navigation";
import { useKeys } from "../../shared/useKeys";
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

/** A step as a table at which this device only watches. */
function watched({ view }: Step, rev: number): TableView {
  const playing = Object.keys(view.scores);
  const empty = {
    mine: false,
    stand_in: false,
    dont_wait: false,
    late: false,
    away: false,
    removed: false,
    host: false,
  };
  const seats = playing.map((name) => ({ name, bot: null, face: null, ...empty }));
  return {
    ...(view as unknown as TableView),
    id: "",
    seq: rev,
    rev,
    next: null,
    seats,
    playing,
    up: view.turn ? [view.turn] : [],
    is_host: false,
    can_undo: false,
    dice_names: [],
    clock: null,
    pause: null,
  };
}

function Lesson({ steps }: { steps: Step[] }) {
  const [at, setAt] = useState(0);
  const views = useMemo(() => steps.map(watched), [steps]);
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
