import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { Keys, Player } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { Dialog } from "../../shared/Dialog";
import { points } from "../../shared/format";
import { ShieldedButton } from "../../shared/ShieldedButton";
import { Switch } from "../../shared/Switch";
import type { Help } from "./help";

const SHARES = { "1 in 10": 0.1, "1 in 4": 0.25, "2 in 5": 0.4 };

interface Props {
  seat: Player & Help;
  rules: Keys;
  onChange(help: Help): Promise<unknown>;
  onClose(): void;
}

export function SeatHelp({ seat, rules, onChange, onClose }: Props) {
  const before = { typed: seat.head_start ? points(seat.head_start) : "", kidsHelp: Boolean(seat.kids_help) };
  const [typed, setTyped] = useState(before.typed);
  const [kidsHelp, setKidsHelp] = useState(before.kidsHelp);
  const [share, setShare] = useState<number>();
  const [problem, setProblem] = useState("");
  const fail = (error: unknown) => setProblem((error as Error).message);
  const suggestion = useFetched(
    async () => share && { share, ...(await api.headStart(rules, share)) },
    share,
    (error) => {
      setShare(undefined);
      fail(error);
    },
  );
  const suggested = suggestion && suggestion.share === share ? points(suggestion.points) : undefined;
  const isThinking = Boolean(share && !suggested);
  const shown = suggested ?? typed;

  async function save() {
    try {
      const checked = await api.checkHeadStart(rules, seat.name, shown.trim() || "0");
      await onChange({ head_start: checked.points, kids_help: kidsHelp });
      onClose();
    } catch (error) {
      fail(error);
    }
  }
  function choose(wanted: number | undefined, text: string) {
    setShare(wanted);
    setTyped(text);
    setProblem("");
  }

  const isChanged = shown !== before.typed || kidsHelp !== before.kidsHelp;
  return (
    <Dialog
      title={`Help for ${seat.name}`}
      mayLose={isChanged ? `${seat.name} would play as before.` : undefined}
      footer={
        <div class="button-pair">
          <ShieldedButton class="button primary" onPress={() => isThinking || save()}>
            {isThinking ? "The coach is thinking…" : "Done"}
          </ShieldedButton>
        </div>
      }
      onClose={onClose}
    >
      {!seat.bot && (
        <Switch
          title="Kids’ help"
          detail="The addition is shown, with fewer words."
          on={kidsHelp}
          onChange={setKidsHelp}
        />
      )}
      <label class="head-start">
        <strong>Head start</strong>
        <input
          class="field number"
          inputMode="numeric"
          autocomplete="off"
          placeholder="None"
          aria-invalid={Boolean(problem)}
          value={shown}
          onInput={(event) => choose(undefined, event.currentTarget.value)}
        />
      </label>
      <p class="problem" role="alert">
        {problem}
      </p>
      <fieldset class="shares">
        <legend>Let the coach suggest one. In games for two, how often does {seat.name} win?</legend>
        {Object.entries(SHARES).map(([words, one]) => (
          <button
            key={one}
            type="button"
            class="pill"
            aria-pressed={one === share}
            onClick={() => choose(one, shown)}
          >
            {words}
          </button>
        ))}
      </fieldset>
    </Dialog>
  );
}
