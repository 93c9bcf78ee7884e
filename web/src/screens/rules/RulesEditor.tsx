import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CheckedRules, Keys, Menu, Preset } from "../../api/types";
import { GAMES } from "../../games";
import { Dialog } from "../../shared/Dialog";
import { Fold } from "../../shared/Fold";
import { Question } from "../../shared/Question";
import { Odds, ScoringCard } from "../../shared/ScoringCard";
import { Effects } from "../coach/Effects";
import { choosePreset, everyKey, hasSameKeys } from "../home/ruleChoice";
import type { RulesSetup } from "../home/rulesSetup";
import "./editor.css";
import { Section } from "./Section";
import { Sharing } from "./Sharing";
import { useDraft } from "./useDraft";

interface Props {
  menu: Menu;
  setup: Pick<RulesSetup, "choice" | "games">;
  start: CheckedRules;
  /** Closing leads back to where `start` still is. */
  isStartKept?: boolean;
  name?: string;
  onUse(changes: Keys, name?: string): void;
  onSaved(name: string, changes: Keys): void;
  onClose(): void;
}

/** The form comes from the server, which also reads whatever is typed into it. */
export function RulesEditor({ menu, setup, start, isStartKept, name, onUse, onSaved, onClose }: Props) {
  const game = menu.game as keyof typeof GAMES;
  const { choice, games } = setup;
  const { draft, setDraft, problems, lastValid, checked, check } = useDraft(game, start);
  const [saved, setSaved] = useState(name ? { name, keys: start.rules } : undefined);
  const [loaded, setLoaded] = useState(start.rules);
  const [replacement, setReplacement] = useState<{ title: string; keys: Keys }>();
  const form = useRef<HTMLDivElement>(null);
  const change = (keys: Keys) => setDraft({ ...draft, ...keys });
  const { Shortcuts } = GAMES[game];
  const keys = checked?.rules ?? draft;
  const isKept = [everyKey(choice, games), saved?.keys, isStartKept && start.rules].some(
    (kept) => kept && hasSameKeys(kept, keys),
  );

  // The complaint takes room at the foot, and must not cover the field that is being typed in.
  useLayoutEffect(() => {
    if (problems.length) form.current?.querySelector(":focus")?.scrollIntoView({ block: "nearest" });
  }, [problems[0]?.text]);

  function load(others: Keys) {
    setDraft(others);
    setLoaded(others);
    setReplacement(undefined);
  }

  function offer(title: string, others: Keys) {
    if (isKept || hasSameKeys(loaded, keys)) load(others);
    else setReplacement({ title, keys: others });
  }

  function startFrom(preset?: Preset) {
    if (!preset) return;
    const plain = choosePreset({ ...choice, rules: lastValid.changes }, preset, games);
    offer(preset.title, everyKey(plain, games));
  }

  async function checkOrShowProblem() {
    const answer = await check();
    // The marks are drawn first.
    if (!answer) requestAnimationFrame(() => focusMarkedField(form.current));
    return answer;
  }

  async function use() {
    const answer = await checkOrShowProblem();
    if (answer)
      onUse(answer.changes, saved && hasSameKeys(saved.keys, answer.rules) ? saved.name : undefined);
  }

  function noteSaved(as: string, rules: CheckedRules) {
    setSaved({ name: as, keys: rules.rules });
    onSaved(as, rules.changes);
  }

  const footer = (
    <div class="editor-foot">
      <p class="problem" role="alert">
        {problems[0]?.text}
      </p>
      <div>
        <span class="label">{lastValid.card.odds_title}</span>
        <Odds card={lastValid.card} />
      </div>
      <button type="button" class="button primary" onClick={use}>
        Use these rules
      </button>
    </div>
  );

  return (
    <Dialog
      title="House rules"
      wide
      footer={footer}
      mayLose={isKept ? undefined : "These rules are neither in use nor saved."}
      onClose={onClose}
    >
      <div class="editor" ref={form}>
        <div>
          <label class="row">
            <strong>Start from</strong>
            <select
              class="field"
              value={String(draft.preset)}
              onChange={(event) => startFrom(menu.presets[event.currentTarget.selectedIndex])}
            >
              {menu.presets.map((preset) => (
                <option key={preset.name} value={preset.name}>
                  {preset.title}
                </option>
              ))}
            </select>
          </label>
          {menu.form.map((section, place) => (
            <Section
              key={section.title}
              section={section}
              isFirst={place === 0}
              keys={draft}
              problems={problems}
              change={change}
            >
              {place === 0 && Shortcuts && <Shortcuts form={menu.form} keys={draft} change={change} />}
            </Section>
          ))}
          <Fold title="Save and share">
            <Sharing
              game={game}
              checked={checked}
              name={name}
              problem={problems[0]?.text}
              check={checkOrShowProblem}
              onSaved={noteSaved}
              onOpened={offer}
            />
          </Fold>
        </div>
        <section class="editor-card" aria-label="Scoring card">
          {menu.has_coach && <Effects rules={lastValid.rules} />}
          <h3>{menu.has_coach ? "The scoring card" : "How to play"}</h3>
          <ScoringCard card={lastValid.card} withoutOdds />
        </section>
      </div>
      {replacement && (
        <Question
          title={`Start again from ${replacement.title}?`}
          text="What you have changed here will be lost."
          no="Keep mine"
          yes="Start again"
          onYes={() => load(replacement.keys)}
          onClose={() => setReplacement(undefined)}
        />
      )}
    </Dialog>
  );
}

function focusMarkedField(form: HTMLElement | null) {
  const field = form?.querySelector<HTMLElement>("[aria-invalid]");
  for (const fold of form?.querySelectorAll("details") ?? [])
    if (field && fold.contains(field)) fold.open = true;
  field?.focus();
}
