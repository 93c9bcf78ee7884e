import { useRef, useState } from "preact/hooks";
import { api } from "../../api/client";
import { NO_ANSWER, type Refused } from "../../api/transport";
import { IS_POCKET } from "../../shared/edition";
import { capital } from "../../shared/format";
import { Icon } from "../../shared/Icon";
import { Page } from "../../shared/Page";
import { toast } from "../../shared/Toasts";
import { useSetup } from "../home/useSetup";
import { Backup } from "../pocket/Backup";
import { PaperLinks } from "../print/PaperLinks";
import { Games } from "./Games";
import "./history.css";
import { League } from "./League";
import { Players } from "./Players";
import { useTab } from "./useTab";

const LARGEST_FILE = 10_000_000;

/** Only a 4xx is sure to have changed nothing. */
function refuse({ message, status }: Refused) {
  const isSure = status !== NO_ANSWER && status < 500;
  toast(
    isSure
      ? `Nothing was imported. ${capital(message)}`
      : `${message} Importing the file again does no harm.`,
  );
}

export function History() {
  const [edition, setEdition] = useState(0);
  const [tab, setTab] = useTab("Games");
  const { request } = useSetup();
  const picker = useRef<HTMLInputElement>(null);
  const refresh = () => setEdition((count) => count + 1);

  async function bringIn(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    if ((await file.slice(0, 100).text()).includes('"zilch_backup"'))
      return toast(`This is a backup, and goes in by Restore${IS_POCKET ? "" : " in the pocket edition"}.`);
    if (file.size > LARGEST_FILE) return toast("A record can be 10 MB at most.");
    const { already } = await api.importGame(file);
    toast(already ? "You already have this game." : "The game is imported.");
    refresh();
  }

  const importing = (
    <button type="button" class="pill" onClick={() => picker.current?.click()}>
      <Icon name="plus" />
      Import
    </button>
  );
  return (
    <Page title="History" beside={importing}>
      <input
        hidden
        ref={picker}
        type="file"
        onChange={(event) => bringIn(event.currentTarget).catch(refuse)}
      />
      <fieldset class="game-menu history-tabs" aria-label="What to show">
        {["Games", "League", "Players"].map((name) => (
          <button key={name} type="button" aria-pressed={name === tab} onClick={() => setTab(name)}>
            {name}
          </button>
        ))}
      </fieldset>
      <div class="history" key={edition}>
        {tab === "Games" && <Games onChange={refresh} />}
        {tab === "League" && <League />}
        {tab === "Players" && <Players onChange={refresh} />}
      </div>
      {IS_POCKET && <Backup onRestored={refresh} />}
      <PaperLinks game={request.game ?? ""} rules={request.rules ?? {}} />
    </Page>
  );
}
