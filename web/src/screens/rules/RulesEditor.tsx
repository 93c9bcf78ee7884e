import { useEffect, useState } from "preact/hooks";
import { api } from "../../api/client";
import type { CheckedRules, Keys, Menu } from "../../api/types";
import { GAMES } from "../../games";
import { Dialog } from "../../shared/Dialog";
import { Odds, ScoringCard } from "../../shared/ScoringCard";
import { complain } from "../../shared/Toasts";
import { Effects } from "../coach/Effects";
import "./editor.css";
import { RuleField } from "./RuleField";
import { Sharing } from "./Sharing";

const TYPING_MS = 200;

interface Props {
  menu: Menu;
  start: CheckedRules;
  name?: string;
  onUse(changes: Keys, name?: string): void;
  onClose(): void;
}

/** The form comes from the server, which also reads whatever is typed into it. */
export function RulesEditor({ menu, start, name, onUse, onClose }: Props) {
  const game = menu.game as keyof typeof GAMES;
  const [draft, setDraft] = useState(start.rules);
  const [checked, setChecked] = useState(start);
  const [problem, setProblem] = useState("");
  const [saved, setSaved] = useState(name ? { name, draft } : undefined);
  const change = (keys: Keys) => setDraft({ ...draft, ...keys });
  const load = (loading: Promise<CheckedRules>) => loading.then((loaded) => setDraft(loaded.rules), complain);
  const refused = (error: Error) => setProblem(error.message);
  const { Shortcuts } = GAMES[game];

  useEffect(() => {
    let wanted = true;
    const check = () =>
      api.rules(game, draft).then(
        (answer) => {
          if (!wanted) return;
          setChecked(answer);
          setProblem("");
        },
        (error) => wanted && refused(error),
      );
    const timer = setTimeout(check, TYPING_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [draft]);

  const use = () =>
    api
      .rules(game, draft)
      .then(({ changes }) => onUse(changes, saved?.draft === draft ? saved.name : undefined), refused);
  const footer = (
    <div class="editor-foot">
      <p class="problem" role="alert">
        {problem}
      </p>
      <div>
        <span class="label">{checked.card.odds_title}</span>
        <Odds card={checked.card} />
      </div>
      <button type="button" class="button primary" onClick={use}>
        Use these rules
      </button>
    </div>
  );

  return (
    <Dialog title="House rules" wide footer={footer} onClose={onClose}>
      <div class="editor">
        <div>
          <label class="row">
            <strong>Start from</strong>
            <select
              class="field"
              value={String(draft.preset)}
              onChange={(event) => load(api.rules(game, { preset: event.currentTarget.value }))}
            >
              {menu.presets.map((preset) => (
                <option key={preset.name} value={preset.name}>
                  {preset.title}
                </option>
              ))}
            </select>
          </label>
          {menu.form.map((section, place) => (
            <details key={section.title} open={place === 0}>
              <summary>{section.title}</summary>
              <ul class="rows">
                {section.fields.map((field) => (
                  <li key={field.key}>
                    <RuleField
                      field={field}
                      value={draft[field.key]}
                      onChange={(value) => change({ [field.key]: value })}
                    />
                  </li>
                ))}
                {place === 0 && Shortcuts && <Shortcuts keys={draft} change={change} />}
              </ul>
            </details>
          ))}
          <details>
            <summary>Save and share</summary>
            <Sharing
              game={game}
              draft={draft}
              checked={checked}
              name={name}
              onSaved={(as) => setSaved({ name: as, draft })}
              load={load}
            />
          </details>
        </div>
        <section class="editor-card" aria-label="Scoring card">
          {menu.has_coach && <Effects rules={checked.rules} />}
          <h3>{menu.has_coach ? "The scoring card" : "How to play"}</h3>
          <ScoringCard card={checked.card} withoutOdds />
        </section>
      </div>
    </Dialog>
  );
}
