import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./fold.css";
import { shieldFromStrayTap } from "./shield";

interface Props {
  title: string;
  /** What is inside, shown while it is shut. */
  detail?: string;
  quiet?: boolean;
  /** It opens whenever this turns to something true. Only a person shuts it. */
  opensFor?: string | boolean;
  children: ComponentChildren;
}

export function Fold({ title, detail, quiet, opensFor, children }: Props) {
  const fold = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (opensFor) fold.current?.setAttribute("open", "");
  }, [opensFor]);

  /** At the foot of a sheet, what it opens would be out of sight. */
  function open(event: Event) {
    if (!fold.current || fold.current.open) return;
    event.preventDefault();
    fold.current.open = true;
    fold.current.scrollIntoView({ block: "nearest" });
    shieldFromStrayTap();
  }
  return (
    <details ref={fold} class={quiet ? "fold quiet" : "fold"}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a control, and keys click it */}
      <summary onClick={open}>
        {title}
        {detail && <small>{detail}</small>}
      </summary>
      {children}
    </details>
  );
}
