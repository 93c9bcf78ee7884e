import type { ComponentChildren } from "preact";
import { IconButton } from "./Icon";
import { go, useTitle } from "./navigation";
import "./page.css";

interface Props {
  title: string;
  /** Where the arrow leads if the page was opened directly. */
  back?: string;
  /** In place of leaving the page's address. */
  onBack?(): void;
  beside?: ComponentChildren;
  children: ComponentChildren;
}

export const goBack = (otherwise: string) => (history.state?.within ? history.back() : go(otherwise));

/** A screen that scrolls, with a way back. */
export function Page({ title, back = "/", onBack, beside, children }: Props) {
  useTitle(`${title} · Zilch`);
  return (
    <main class="page">
      <div class="page-head">
        <IconButton icon="back" label="Back" onClick={onBack ?? (() => goBack(back))} />
        <h1>{title}</h1>
        {beside}
      </div>
      {children}
    </main>
  );
}
