import { useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { CheckedRules, Keys } from "../../api/types";
import { CopyField } from "../../shared/CopyField";
import { download } from "../../shared/download";
import { useShareableOrigin } from "../../shared/origin";
import { complain, toast } from "../../shared/Toasts";

interface Props {
  game: string;
  draft: Keys;
  checked: CheckedRules;
  name?: string;
  onSaved(name: string): void;
  load(loading: Promise<CheckedRules>): void;
}

export function Sharing({ game, draft, checked, name, onSaved, load }: Props) {
  const [typed, setTyped] = useState(name ?? "");
  const origin = useShareableOrigin();
  const chooser = useRef<HTMLInputElement>(null);

  async function save(event: Event) {
    event.preventDefault();
    await api.saveRules(game, typed, draft);
    onSaved(typed.trim());
    toast(`Saved as ${typed.trim()}.`);
  }

  async function downloadFile() {
    download(
      `${typed.trim() || "house-rules"}.toml`,
      new Blob([(await api.rules(game, draft)).toml], { type: "application/toml" }),
    );
  }

  function open({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    if (file) load(api.ruleFile(game, file).finally(() => input.form?.reset()));
  }

  return (
    <div class="sharing">
      <form class="field-and-button" onSubmit={(event) => save(event).catch(complain)}>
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
      <CopyField
        label="A link to these rules"
        text={`${origin}/#${game === "zilch" ? "" : `game=${game}&`}rules=${encodeURIComponent(checked.toml.trim())}`}
      />
      <form class="button-pair">
        <button type="button" class="pill" onClick={() => downloadFile().catch(complain)}>
          Download TOML
        </button>
        <button type="button" class="pill" onClick={() => chooser.current?.click()}>
          Open a file
        </button>
        <input ref={chooser} type="file" hidden onChange={open} />
      </form>
    </div>
  );
}
