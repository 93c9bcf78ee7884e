import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import type { CheckedRules } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { IS_POCKET } from "../../shared/edition";
import { Icon } from "../../shared/Icon";
import { Notice } from "../../shared/Notice";
import { Page } from "../../shared/Page";
import { BlankSheet } from "./BlankSheet";
import { GameSheet } from "./GameSheet";
import "./print.css";
import type { Printable } from "./printPage";
import { RulesCard } from "./RulesCard";
import { StrategyCard } from "./StrategyCard";

interface LeafProps {
  checked: CheckedRules;
  onError(error: unknown): void;
}

const OF_RULES: Record<Printable, [title: string, ComponentType<LeafProps>]> = {
  strategy: ["Strategy card", StrategyCard],
  blank: ["Blank sheet", BlankSheet],
  rules: ["Rules card", RulesCard],
};

export function Print({ what }: { what?: string }) {
  const asked = new URLSearchParams(location.search);
  const [refusal, setRefusal] = useState<string>();
  const refused = (error: unknown) => setRefusal((error as Error).message);
  const [title = "Score sheet", Leaf] = OF_RULES[what as Printable] ?? [];
  const checked = useFetched(
    () => api.ruleFile(asked.get("game") ?? "zilch", new Blob([asked.get("rules") ?? "{}"])),
    location.search,
    refused,
  );
  if (refusal) return <Notice text={refusal} mayPass={IS_POCKET} />;
  const button = (
    <button type="button" class="pill" onClick={() => print()}>
      <Icon name="print" />
      Print
    </button>
  );
  return (
    <Page title={title} beside={button}>
      <article class="card leaf">
        {Leaf ? (
          checked && <Leaf checked={checked} onError={refused} />
        ) : (
          <GameSheet id={asked.get("id") ?? "none"} onError={refused} />
        )}
      </article>
    </Page>
  );
}
