import { useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { CheckedRules, Keys } from "../../api/types";
import { CopyField } from "../../shared/CopyField";
import { download } from "../../shared/download";
import { useShareableAddress } from "../../shared/origin";
import { Question } from "../../shared/Question";
import { complain, toast } from "../../shared/Toasts";
import { hasSameKeys } from "../home/ruleChoice";

interface Props {
  game: string;
  /** Left out while the draft is being checked, or has a problem. */
  checked?: CheckedRules;
  problem?: string;
  name?: string;
  check(): Promise<CheckedRules | undefined>;
  onSaved(name: string, rules: CheckedRules): void;
  /** Left out where no other rules can be opened. */
  onOpened?(fileName: string, keys: Keys): void;
}

export function Sharing({ game, checked, problem, name, check, onSaved, onOpened }: Props) {
  const [typed, setTyped] = useState(name ?? "");
  const [replacing, setReplacing] = useState<CheckedRules>();
  const address = useShareableAddress();
  const chooser = useRef<HTMLInputElement>(null);
  // As the server tidies it, so that a namesake is found.
  const wanted = typed.normalize().replace(/\s+/g, " ").trim();

  async function save(rules: CheckedRules) {
    setReplacing(undefined);
    await api.saveRules(game, wanted, rules.rules);
    onSaved(wanted, rules);
    toast(`Saved as ${wanted}.`);
  }

  async function saveOrAsk(event: Event) {
    event.preventDefault();
    const [rules, saved] = await Promise.all([check(), api.savedRules(game)]);
    if (!rules) return;
    if (saved.some((one) => one.name === wanted && !hasSameKeys(one.rules, rules.rules))) setReplacing(rules);
    else await save(rules);
  }

  async function downloadFile() {
    const rules = await check();
    if (rules)
      download(`${wanted || "house-rules"}.toml`, new Blob([rules.toml], { type: "application/toml" }));
  }

  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (!file) return;
    api
      .ruleFile(game, file)
      .then(({ rules }) => onOpened?.(file.name, rules), complain)
      .finally(() => input.form?.reset());
  }

  return (
    <div class="sharing">
      <form class="field-and-button" onSubmit={(event) => saveOrAsk(event).catch(complain)}>
        <input
          class="field"
          aria-label="A name for these rules"
          placeholder="Grandma’s rules"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="pill">
          Save
        </button>
      </form>
      {checked ? (
        <CopyField
          label="A link to these rules"
          text={`${address}#${game === "zilch" ? "" : `game=${game}&`}rules=${encodeURIComponent(checked.toml.trim())}`}
        />
      ) : (
        <p class="no-link">
          {problem ? "There is no link until the problem below is mended." : "Checking the rules…"}
        </p>
      )}
      <form class="button-pair">
        <button type="button" class="pill" onClick={() => downloadFile().catch(complain)}>
          Download TOML
        </button>
        {onOpened && (
          <button type="button" class="pill" onClick={() => chooser.current?.click()}>
            Open a file
          </button>
        )}
        <input ref={chooser} type="file" hidden onChange={open} />
      </form>
      {replacing && (
        <Question
          title={`Replace ${wanted}?`}
          text="Other rules are saved under this name. To keep both, choose another."
          no="Keep the old"
          yes="Replace"
          onYes={() => save(replacing).catch(complain)}
          onClose={() => setReplacing(undefined)}
        />
      )}
    </div>
  );
}
