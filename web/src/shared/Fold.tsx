import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./fold.css";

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
  return (
    <details ref={fold} class={quiet ? "fold quiet" : "fold"}>
      <summary>
        {title}
        {detail && <small>{detail}</small>}
      </summary>
      {children}
    </details>
  );
}
