import { useRef } from "preact/hooks";
import { api } from "../../api/client";
import type { Restored } from "../../api/types";
import { download } from "../../shared/download";
import { Icon } from "../../shared/Icon";
import { recall, remember } from "../../shared/memory";
import { complain, toast } from "../../shared/Toasts";
import { HomeScreen, mayForget } from "./HomeScreen";

const SETTINGS = [
  "setup",
  "hints",
  "muted",
  "voice",
  "large-print",
  "awake",
  "bid-odds",
  "witness",
  "puzzles",
  "tutored",
];

const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;

function outcomeOf({ games, differing, rule_sets, renamings }: Restored) {
  const brought = [
    games && counted(games, "game"),
    rule_sets && counted(rule_sets, "rule set"),
    renamings && counted(renamings, "changed name"),
  ].filter(Boolean);
  return [
    brought.length
      ? `Restored ${brought.join(" and ")}.`
      : !differing && "You already have all of this backup.",
    differing && `This device keeps its own copy of ${counted(differing, "game")} that went on differently.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** One file with every game, rule set and setting of this browser. */
export function Backup({ onRestored }: { onRestored(): void }) {
  const picker = useRef<HTMLInputElement>(null);

  async function backUp() {
    const settings = Object.fromEntries(SETTINGS.map((name) => [name, recall(name, null)]));
    download(`zilch-backup-${new Date().toLocaleDateString("sv")}.json`, await api.backUp(settings));
  }

  async function restore(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    const restored = await api.restore(file);
    for (const name of SETTINGS) remember(name, recall(name, restored.settings[name] ?? null));
    toast(outcomeOf(restored));
    onRestored();
  }

  return (
    <section class="backup" aria-label="Backup">
      <p>Your games are only in this browser. One file keeps them all.</p>
      <div class="links">
        <button type="button" class="pill" onClick={() => backUp().catch(complain)}>
          <Icon name="sheet" />
          Back up
        </button>
        <button type="button" class="pill" onClick={() => picker.current?.click()}>
          <Icon name="undo" />
          Restore
        </button>
        {mayForget && <HomeScreen />}
      </div>
      <input
        hidden
        ref={picker}
        type="file"
        onChange={(event) => restore(event.currentTarget).catch(complain)}
      />
    </section>
  );
}
