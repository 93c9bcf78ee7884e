import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { useFetched } from "../../api/useFetched";
import { Icon } from "../../shared/Icon";
import { Notice } from "../../shared/Notice";
import { Page } from "../../shared/Page";
import "./print.css";
import { StrategyCard } from "./StrategyCard";

export function Print() {
  const asked = new URLSearchParams(location.search);
  const [refusal, setRefusal] = useState<string>();
  const refused = (error: unknown) => setRefusal((error as Error).message);
  const checked = useFetched(
    () => api.ruleFile(asked.get("game") ?? "zilch", new Blob([asked.get("rules") ?? "{}"])),
    location.search,
    refused,
  );
  if (refusal) return <Notice text={refusal} />;
  const button = (
    <button type="button" class="pill" onClick={() => print()}>
      <Icon name="print" />
      Print
    </button>
  );
  return (
    <Page title="Strategy card" beside={button}>
      <article class="card leaf">{checked && <StrategyCard checked={checked} onError={refused} />}</article>
    </Page>
  );
}
